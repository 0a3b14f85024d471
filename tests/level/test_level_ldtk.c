/* LDtk's projects. */
#include "level_checks.h"

#define DEFS                                                                                       \
    "'defs':{'tilesets':[{'uid':4,'relPath':null},{'uid':9,'relPath':'art/"                        \
    "a.png','pxWid':40,'pxHei':99,'tileGridSize':8,'spacing':2,'padding':1,"                       \
    "'enumTags':[{'enumValueId':'Solid','tileIds':[5,1]}],'customData':[{'tileId':5,'data':'2.5'}" \
    "]}],"                                                                                         \
    "'layers':[{'uid':1,'parallaxFactorX':0.25,'intGridValues':[{'value':7,'identifier':'lava'},{" \
    "'value':1,'identifier':null}]},"                                                              \
    "{'uid':2,'intGridValues':[{'identifier':'dirt'},{'identifier':'ice'}]}],"                     \
    "'entities':[{'uid':3,'width':8,'height':16,'pivotX':0.5,'pivotY':1}]}"
#define PROJECT(layers)                                                                            \
    "{'jsonVersion':'1.5.3'," DEFS ",'levels':[{'pxWid':60,'pxHei':32,'layerInstances':[" layers   \
    "]}]}"

START_TEST(levels_come_from_worlds_and_from_files_of_their_own)
{
    load_files(
        "game/a.ldtk",
        "{'jsonVersion':'0.10.0-beta1','levels':[],'worlds':[{'identifier':'Up','worldLayout':'"
        "Free','levels':["
        "{'identifier':'One','iid':'a-1','worldX':-32,'worldY':8,'__bgColor':'#102030'}]},"
        "{'identifier':'Down','worldLayout':'LinearVertical','levels':["
        "{'identifier':'Two','worldX':5,'layerInstances':null,'externalRelPath':'a/two.ldtkl'}]}]}",
        "game/a/two.ldtkl",
        "{'pxWid':33,'pxHei':16,'layerInstances':[],'fieldInstances':[{'__identifier':'song','__"
        "type':'FilePath','__value':'b.ogg'}]}");
    size_t count;
    const TyleLevel *levels = tyle_project_levels(loaded_project, &count);
    ck_assert_uint_eq(count, 2);
    ck_assert_ptr_eq(tyle_project_level(loaded_project, "a-1"), levels);
    ck_assert_ptr_eq(tyle_project_level(loaded_project, "Two"), levels + 1);
    ck_assert_ptr_null(tyle_project_level(loaded_project, "Three"));
    assert_point(levels[0].position, -32, 8);
    ck_assert_uint_eq(levels[0].background, 0xFF102030);
    ck_assert_str_eq(levels[1].world, "Down");
    assert_point(levels[1].position, -1, -1);
    ck_assert_int_eq(levels[1].width, 3);
    assert_text(levels[1].properties, "song", "game/b.ogg");
}
END_TEST

START_TEST(layers_come_bottom_first_and_may_have_cells_of_their_own_size)
{
    const TyleLevel *level = load_text(PROJECT(
        "{'__identifier':'Top','__type':'Entities','__gridSize':4,'visible':false,'__opacity':0.5},"
        "{'__identifier':'Main','__type':'IntGrid','__gridSize':16,'layerDefUid':1,'intGridCsv':[0,"
        "7,0,0,0,0,0,1]},"
        "{'__identifier':'Coarse','__type':'IntGrid','__gridSize':32,'layerDefUid':2,'intGrid':[{'"
        "coordId':1,'v':1}]},"
        "{'__identifier':'Fine','__type':'IntGrid','__gridSize':8,'intGrid':[{'coordId':9,'v':0},{'"
        "coordId':2,'v':0}]}"));
    ck_assert(level->width == 4 && level->height == 2 && level->cell_width == 16);
    ck_assert_str_eq(level->layers[0].name, "Fine");
    ck_assert(level->layers[1].width == 2 && level->layers[1].values[1] == 2);
    ck_assert(level->layers[2].parallax_x == 0.75F && level->layers[2].parallax_y == 1);
    ck_assert(!level->layers[3].values && level->layers[3].flags == TYLE_LEVEL_HIDDEN &&
              level->layers[3].tint == 0x80FFFFFF);
    assert_tiles(grid_by(level, {.mark = "ice", .tile = TILE_WATER}, {.mark = "Lava", .tile = TILE_MUD}, WALLS(.value = 1)),
                 "#:~~",
                 "..~#");
}
END_TEST

START_TEST(tiles_are_a_list_that_may_stack_and_stray)
{
    const TyleLevel *level =
        load_text(PROJECT("{'__identifier':'Art','__type':'AutoLayer','__gridSize':8,'__"
                          "tilesetDefUid':9,'__pxTotalOffsetX':100,'autoLayerTiles':["
                          "{'px':[12,8],'src':[11,11],'t':5,'f':3,'a':0.5,'d':[0,0]},{'px':[12,8],'"
                          "t':2},{'px':[-3,0],'src':[11,1]}]},"
                          "{'__identifier':'Icons','__type':'Tiles','__gridSize':8,'__"
                          "tilesetDefUid':4,'gridTiles':[{'px':[0,0],'t':1}]}"));
    const Sprites *sprites = sprites_of(level, 1, NULL, 0);
    const TyleSprite *first = sprites->items;
    ck_assert(sprites->count == 3 && first->tileset == 1 && first->alpha == 0.5F);
    ck_assert_uint_eq(first->flags, TYLE_SPRITE_MIRROR_X | TYLE_SPRITE_MIRROR_Y);
    ck_assert_str_eq(level->sheets[first->sheet].file, "art/a.png");
    assert_box(first->box, 112, 8, 8, 8);
    assert_point(first->cell, 1, 1);
    assert_text(first->properties, "Solid", "true");
    assert_number(first->properties, "data", 2.5);
    assert_rect(sprites->items[1].source, 21, 1, 8, 8);
    ck_assert_int_eq(sprites->items[2].tile, 1);
    assert_point(sprites->items[2].cell, -1, 0);
    ck_assert_int_eq(sprites_of(level, 0, NULL, 0)->items[0].sheet, -1);
    assert_tiles(grid_by(level, WALLS(.mark = "solid")), "........", ".#......", "........", "........");
}
END_TEST

START_TEST(an_entity_hangs_from_its_pivot_and_has_fields)
{
    const TyleLevel *level = load_text(PROJECT(
        "{'__type':'Entities','__gridSize':16,'__pxTotalOffsetY':1,'entityInstances':["
        "{'__identifier':'Old','defUid':3,'px':[24,16],'__tile':{'tilesetUid':9,'srcRect':[1,2,3,4]"
        "}},"
        "{'__identifier':'Door','iid':'d-1','px':[32,32],'__pivot':[1,1],'width':16,'height':16,"
        "'__tile':{'tilesetUid':9,'x':5,'y':6,'w':7,'h':8},'fieldInstances':["
        "{'__identifier':'home','__type':'Point','__value':{'cx':3,'cy':4}},{'__identifier':'none',"
        "'__type':'String','__value':null},"
        "{'__identifier':'to','__type':'EntityRef','__value':{'entityIid':'d-2','levelIid':'l-2'}},"
        "{'__identifier':'tint','__type':'Color','__value':'#FF8000'},{'__identifier':'big','__"
        "type':'Float','__value':100000000000000000000},"
        "{'__identifier':'keys','__type':'Array<LocalEnum.Key>','__value':['Red',null]}]}]}"));
    const TyleObject *old = level->objects;
    assert_box(old->box, 20, 1, 8, 16);
    assert_point(old->cell, 1, 0);
    assert_rect(old->sprite.source, 1, 2, 3, 4);
    const TyleObject *door = tyle_level_object(level, "d-1", NULL);
    assert_point(door->cell, 1, 1);
    assert_box(door->sprite.box, 16, 17, 16, 16);
    assert_rect(door->sprite.source, 5, 6, 7, 8);
    ck_assert(door->sprite.tile == -1 && door->sprite.sheet == 0 && door->anchor_x == 1);
    assert_number(door->properties, "home.cy", 4);
    assert_text(door->properties, "none", "absent");
    assert_text(door->properties, "to", "d-2");
    assert_text(door->properties, "to.levelIid", "l-2");
    assert_number(door->properties, "tint", 0xFFFF8000);
    assert_number(door->properties, "big", 1e20);
    assert_text(door->properties, "keys.0", "Red");
    assert_number(door->properties, "keys.#", 2);
}
END_TEST

START_TEST(old_and_damaged_projects_are_refused)
{
    assert_fails(try_files("a", "{'jsonVersion':'0.5.2','levels':[]}"), TYLE_ERROR_VERSION,
                 "0.5.2");
    assert_fails(
        try_files("a", PROJECT("{'__identifier':'W','__type':'IntGrid','intGridCsv':[1]}")),
        TYLE_ERROR_FORMAT, "\"W\"", "8 cells");
    assert_fails(try_files("a", PROJECT("{'__type':'IntGrid','intGrid':[{'coordId':8}]}")),
                 TYLE_ERROR_FORMAT, "coordId");
    assert_fails(try_files("a", PROJECT("{'__type':'IntGrid','__cWid':30000,'__cHei':30000}")),
                 TYLE_ERROR_LIMIT, "max_cells");
    assert_fails(try_files("a", PROJECT("{'__gridSize':0}")), TYLE_ERROR_FORMAT, "__gridSize");
    assert_fails(try_files("a", "{'levels':[{'externalRelPath':'gone.ldtkl'}]}"), TYLE_ERROR_IO,
                 "gone.ldtkl");
    assert_fails(try_files("a", "{'levels':[{'externalRelPath':'a'}]}"), TYLE_ERROR_FORMAT,
                 "cycle");
    assert_fails(try_files("a.ldtkl", "{'layerInstances':[]}"), TYLE_ERROR_FORMAT,
                 "a level of an LDtk project");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, levels_come_from_worlds_and_from_files_of_their_own);
    tcase_add_test(tests, layers_come_bottom_first_and_may_have_cells_of_their_own_size);
    tcase_add_test(tests, tiles_are_a_list_that_may_stack_and_stray);
    tcase_add_test(tests, an_entity_hangs_from_its_pivot_and_has_fields);
    tcase_add_test(tests, old_and_damaged_projects_are_refused);
}
