/* The calls that change things, each beside the same change to the model. */
#include "oracle/routes.h"
#include "world.h"

#include <string.h>

enum { EXACT_FEED_CHANGES = 4096 };

static TyleTileInfo info_of(const World *world, TyleTile tile)
{
    TyleTileInfo info;
    require(tyle_tileset_get(tyle_grid_tileset(world->grid), tile, &info) == TYLE_OK);
    info.hardness = info.hardness > 0 ? info.hardness : 1;
    return info;
}

static uint32_t *stock_of(World *world, TyleTile tile)
{
    size_t i = 0;
    while (SAMPLE_TILES[i] != tile) {
        i++;
    }
    return &world->stock[i];
}

static const TyleTile NOTHING_COVERED[MOST_COVERED] = {TYLE_TILE_VOID, TYLE_TILE_VOID,
                                                       TYLE_TILE_VOID, TYLE_TILE_VOID};

void change_cell(World *world, Cell *cell, TyleTile tile, int damage, const TyleTile *covered)
{
    if (cell->tile != tile || cell->damage != damage ||
        memcmp(cell->covered, covered, sizeof cell->covered) != 0) {
        cell->changed = true;
        world->feed_changes++;
    }
    cell->tile = tile;
    cell->damage = damage;
    memmove(cell->covered, covered, sizeof cell->covered);
}

static void overwrite(World *world, int x, int y, TyleTile tile)
{
    Cell *cell = cell_at(world, x, y);
    if (cell) {
        change_cell(world, cell, tile, 0, NOTHING_COVERED);
    }
}

static TyleStatus ok_on_map(const World *world)
{
    return cell_at(world, world->at.x, world->at.y) ? TYLE_OK : TYLE_OUTSIDE;
}

static void set_to(World *world, TyleTile tile)
{
    const TylePoint at = world->at;
    require(ATTEMPT(world, tyle_grid_set(world->grid, at.x, at.y, tile)) == ok_on_map(world));
    overwrite(world, at.x, at.y, tile);
}

void set_tile(World *world)
{
    set_to(world, random_tile(&world->random));
}

void toggle_wall(World *world)
{
    const bool is_wall = tyle_grid_get(world->grid, world->at.x, world->at.y) == TYLE_TILE_WALL;
    set_to(world, is_wall ? TYLE_TILE_FLOOR : TYLE_TILE_WALL);
}

void swap_tile(World *world)
{
    const TylePoint at = world->at;
    const TyleTile tile = random_tile(&world->random);
    require(ATTEMPT(world, tyle_grid_swap(world->grid, at.x, at.y, tile)) == ok_on_map(world));
    Cell *cell = cell_at(world, at.x, at.y);
    if (cell) {
        const int most = info_of(world, tile).hardness - 1;
        change_cell(world, cell, tile, cell->damage < most ? cell->damage : most, cell->covered);
    }
}

void fill_rect(World *world)
{
    const TyleRect rect = nearby_rect(world);
    const TyleTile tile = random_tile(&world->random);
    require(ATTEMPT(world, tyle_grid_fill(world->grid, &rect, tile)) == TYLE_OK);
    for (int i = 0; i < rect.width * rect.height; i++) {
        overwrite(world, rect.x + i % rect.width, rect.y + i / rect.width, tile);
    }
}

void paint_cells(World *world)
{
    const TyleCells *cells = some_cells(world, world->spare[0]);
    const TyleTile tile = random_tile(&world->random);
    require(ATTEMPT(world, tyle_grid_paint(world->grid, cells, tile)) == TYLE_OK);
    for (TylePoint at = {-1, -1}; tyle_cells_next(cells, &at);) {
        overwrite(world, at.x, at.y, tile);
    }
}

void write_rect(World *world)
{
    const TyleRect rect = nearby_rect(world);
    const TyleTile ground = random_tile(&world->random);
    TyleTile tiles[(LONGEST_SIDE + 2) * (LONGEST_SIDE + 2)];
    for (int i = 0; i < rect.width * rect.height; i++) {
        tiles[i] = random_chance(&world->random, 40) ? TILE_ROCK : ground;
    }
    require(ATTEMPT(world, tyle_grid_write(world->grid, &rect, tiles)) == TYLE_OK);
    for (int i = 0; i < rect.width * rect.height; i++) {
        overwrite(world, rect.x + i % rect.width, rect.y + i / rect.width, tiles[i]);
    }
}

void toggle_occupied(World *world)
{
    const TylePoint at = world->at;
    Cell *cell = cell_at(world, at.x, at.y);
    const bool occupied = !cell || !cell->occupied;
    require(ATTEMPT(world, tyle_grid_occupy(world->grid, at.x, at.y, occupied)) ==
            ok_on_map(world));
    if (cell) {
        cell->occupied = occupied;
    }
}

static TyleStatus judge_piece(World *world, const TylePoint *piece, size_t count, TyleTile tile)
{
    bool outside = false;
    bool unbuildable = false;
    bool occupied = false;
    for (size_t i = 0; i < count; i++) {
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (piece[earlier].x == piece[i].x && piece[earlier].y == piece[i].y) {
                return TYLE_ERROR_ARGUMENT;
            }
        }
        const Cell *cell = cell_at(world, world->at.x + piece[i].x, world->at.y + piece[i].y);
        outside |= !cell;
        unbuildable |= cell && ((info_of(world, cell->tile).flags & TYLE_BUILDABLE) == 0 ||
                                cell->covered[MOST_COVERED - 1] != TYLE_TILE_VOID);
        occupied |= cell && cell->occupied;
    }
    return outside                          ? TYLE_OUTSIDE
           : unbuildable                    ? TYLE_UNBUILDABLE
           : occupied                       ? TYLE_OCCUPIED
           : *stock_of(world, tile) < count ? TYLE_OUT_OF_STOCK
                                            : TYLE_OK;
}

void place_piece(World *world)
{
    const TylePoint at = world->at;
    TylePoint piece[LARGEST_PIECE];
    const size_t count = some_piece(world, piece);
    const TyleTile tile = random_tile(&world->random);
    const TyleStatus status = judge_piece(world, piece, count, tile);
    require(tyle_check_piece(world->grid, at.x, at.y, piece, count, tile, world->inventory) ==
            status);
    require(ATTEMPT(world, tyle_place_piece(world->grid, at.x, at.y, piece, count, tile,
                                            world->inventory)) == status);
    for (size_t i = 0; status == TYLE_OK && i < count; i++) {
        Cell *cell = cell_at(world, at.x + piece[i].x, at.y + piece[i].y);
        const TyleTile *old = cell->covered;
        change_cell(world, cell, tile, 0, (TyleTile[]){cell->tile, old[0], old[1], old[2]});
        --*stock_of(world, tile);
    }
}

static TyleStatus hit_model(World *world, Cell *cell, int damage)
{
    const TyleTileInfo info = info_of(world, cell->tile);
    if ((info.flags & TYLE_BREAKABLE) == 0) {
        return TYLE_UNBREAKABLE;
    }
    if (cell->occupied) {
        return TYLE_OCCUPIED;
    }
    if (cell->damage + damage < info.hardness) {
        change_cell(world, cell, cell->tile, cell->damage + damage, cell->covered);
        return TYLE_DAMAGED;
    }
    ++*stock_of(world, cell->tile);
    const TyleTile *old = cell->covered;
    change_cell(world, cell, old[0] != TYLE_TILE_VOID ? old[0] : info.breaks_to, 0,
                (TyleTile[]){old[1], old[2], old[3], TYLE_TILE_VOID});
    return TYLE_OK;
}

void hit_tile(World *world)
{
    const TylePoint at = world->at;
    const int damage = random_between(&world->random, 1, 2);
    const TyleStatus status =
        ATTEMPT(world, tyle_break_at(world->grid, at.x, at.y, damage, world->inventory));
    Cell *cell = cell_at(world, at.x, at.y);
    require(status == (cell ? hit_model(world, cell, damage) : TYLE_OUTSIDE));
}

static int footprint_of(const TyleMover *mover)
{
    return mover->footprint > 0 ? (int)mover->footprint : 1;
}

/* What terrain says to a body at (x, y). */
static TyleStatus judge_body(const World *world, const TyleMover *mover, int x, int y)
{
    const int side = footprint_of(mover);
    if (!cell_at(world, x, y) || !cell_at(world, x + side - 1, y + side - 1)) {
        return TYLE_OUTSIDE;
    }
    const uint32_t barriers =
        mover->barriers != 0 || mover->needs != 0 ? mover->barriers : TYLE_SOLID;
    for (int i = 0; i < side * side; i++) {
        const TyleTile tile = cell_at(world, x + i % side, y + i / side)->tile;
        const uint32_t flags = info_of(world, tile).flags;
        const bool barred =
            (flags & barriers) != 0 || (mover->needs != 0 && (flags & mover->needs) == 0);
        if (tile == TYLE_TILE_VOID || (barred && (flags & mover->passes) == 0)) {
            return TYLE_BLOCKED;
        }
    }
    return TYLE_OK;
}

static TyleStatus judge_step(const World *world, const TyleMover *mover, TylePoint to)
{
    const TylePoint from = world->at;
    const bool diagonal = to.x != from.x && to.y != from.y;
    if (diagonal && mover->moves == TYLE_4_WAY) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleStatus terrain = judge_body(world, mover, to.x, to.y);
    if (terrain != TYLE_OK) {
        return terrain;
    }
    const int open_sides = (judge_body(world, mover, from.x, to.y) == TYLE_OK) +
                           (judge_body(world, mover, to.x, from.y) == TYLE_OK);
    const int needed = mover->moves == TYLE_8_WAY ? 2 : mover->moves == TYLE_8_WAY_CUT ? 1 : 0;
    if (diagonal && open_sides < needed) {
        return TYLE_BLOCKED;
    }
    const int side = footprint_of(mover);
    const bool marked = cell_at(world, from.x, from.y)->occupied;
    for (int i = 0; i < side * side; i++) {
        const int x = to.x + i % side;
        const int y = to.y + i / side;
        const bool own =
            marked && x >= from.x && x < from.x + side && y >= from.y && y < from.y + side;
        if (!own && cell_at(world, x, y)->occupied) {
            return TYLE_OCCUPIED;
        }
    }
    return TYLE_OK;
}

static void mark_body(World *world, int side, TylePoint at, bool occupied)
{
    for (int i = 0; i < side * side; i++) {
        cell_at(world, at.x + i % side, at.y + i / side)->occupied = occupied;
    }
}

void move_actor(World *world)
{
    const TylePoint from = world->at;
    const TyleMover mover = random_mover(&world->random);
    if (judge_body(world, &mover, from.x, from.y) == TYLE_OUTSIDE) {
        return;
    }
    const TyleDirection direction = random_between(&world->random, TYLE_NORTH, TYLE_NORTH_WEST);
    const TylePoint to = {from.x + tyle_direction_dx(direction),
                          from.y + tyle_direction_dy(direction)};
    TyleActor actor = {from.x, from.y, TYLE_NO_DIRECTION};
    const TyleStatus foretold = tyle_check_move(world->grid, &actor, direction, &mover);
    const TyleStatus status = ATTEMPT(world, tyle_move(world->grid, &actor, direction, &mover));
    require(status == foretold && status == judge_step(world, &mover, to));

    const TylePoint end = status == TYLE_OK ? to : from;
    require(actor.x == end.x && actor.y == end.y);
    require(actor.facing == (status >= TYLE_OK ? direction : TYLE_NO_DIRECTION));
    if (status == TYLE_OK && cell_at(world, from.x, from.y)->occupied) {
        mark_body(world, footprint_of(&mover), from, false);
        mark_body(world, footprint_of(&mover), to, true);
    }
}

static bool is_body_occupied(const World *world, int side, TylePoint at)
{
    bool occupied = false;
    for (int i = 0; i < side * side; i++) {
        occupied |= cell_at(world, at.x + i % side, at.y + i / side)->occupied;
    }
    return occupied;
}

/* The front is what a step forwards would newly cover, or on a diagonal the far corner of that. */
static void check_front(const TyleActor *actor, const TyleMover *mover)
{
    const int side = footprint_of(mover);
    TyleRect front;
    require(tyle_actor_front(actor, mover, &front) == TYLE_OK);
    require(front.width * front.height == (actor->facing % 2 == 0 ? side : 1));
    for (int i = 0; i < front.width * front.height; i++) {
        const int dx = front.x + i % front.width - actor->x;
        const int dy = front.y + i / front.width - actor->y;
        require(dx >= -1 && dx <= side && dy >= -1 && dy <= side);
        require(tyle_direction_of((dx == side) - (dx < 0), (dy == side) - (dy < 0)) ==
                actor->facing);
    }
}

void enter_or_leave(World *world)
{
    const TylePoint at = world->at;
    const TyleMover mover = random_mover(&world->random);
    const int side = footprint_of(&mover);
    const TyleActor actor = {at.x, at.y, random_between(&world->random, 0, TYLE_NORTH_WEST)};
    const bool enters = random_chance(&world->random, 60);
    TyleStatus status = judge_body(world, &mover, at.x, at.y);
    if (enters) {
        status = status == TYLE_OK && is_body_occupied(world, side, at) ? TYLE_OCCUPIED : status;
        require(ATTEMPT(world, tyle_actor_enter(world->grid, &actor, &mover)) == status);
    } else {
        status = status == TYLE_OUTSIDE ? status : TYLE_OK;
        require(ATTEMPT(world, tyle_actor_leave(world->grid, &actor, &mover)) == status);
    }
    if (status == TYLE_OK) {
        mark_body(world, side, at, enters);
        check_front(&actor, &mover);
    }
}

/* Looks from the cell, or else reveals some cells. */
void remember(World *world)
{
    TyleCells *cells = world->spare[0];
    const bool looks = random_chance(&world->random, 70);
    if (looks) {
        const int radius = random_between(&world->random, 0, 12);
        tyle_see(world->grid, world->at.x, world->at.y, radius, NULL, cells);
        require(ATTEMPT(world, tyle_memory_update(world->memory, cells)) == TYLE_OK);
    } else {
        some_cells(world, cells);
        require(ATTEMPT(world, tyle_memory_reveal(world->memory, cells)) == TYLE_OK);
    }
    for (int i = 0; i < world->width * world->height; i++) {
        Cell *cell = &world->cells[i];
        if (looks && cell->state == TYLE_VISIBLE) {
            cell->state = TYLE_REMEMBERED;
        }
        if (tyle_cells_has(cells, i % world->width, i / world->width)) {
            cell->state = looks || cell->state == TYLE_VISIBLE ? TYLE_VISIBLE : TYLE_REMEMBERED;
            cell->seen_tile = cell->tile;
            cell->seen_damage = cell->damage;
        }
    }
}

void forget(World *world)
{
    const TyleCells *cells =
        random_chance(&world->random, 70) ? some_cells(world, world->spare[0]) : NULL;
    require(ATTEMPT(world, tyle_memory_forget(world->memory, cells)) == TYLE_OK);
    for (int i = 0; i < world->width * world->height; i++) {
        Cell *cell = &world->cells[i];
        if (cell->state == TYLE_REMEMBERED &&
            (!cells || tyle_cells_has(cells, i % world->width, i / world->width))) {
            cell->state = TYLE_UNSEEN;
            cell->seen_tile = world->unseen;
            cell->seen_damage = 0;
        }
    }
}

void read_feed(World *world)
{
    const uint64_t since = world->feed_revision;
    require(ATTEMPT(world, tyle_grid_changes(world->grid, since, world->out)) == TYLE_OK);
    size_t changed = 0;
    for (int i = 0; i < world->width * world->height; i++) {
        if (world->cells[i].changed) {
            require(tyle_cells_has(world->out, i % world->width, i / world->width));
            world->cells[i].changed = false;
            changed++;
        }
    }
    require(world->feed_changes > EXACT_FEED_CHANGES || tyle_cells_count(world->out) == changed);
    world->feed_revision = tyle_grid_revision(world->grid);
    world->feed_changes = 0;
}

void compare_with_model(const World *world)
{
    const TileGrid *known = tyle_memory_grid(world->memory);
    for (int y = 0; y < world->height; y++) {
        for (int x = 0; x < world->width; x++) {
            const Cell *cell = cell_at(world, x, y);
            require(tyle_grid_get(world->grid, x, y) == cell->tile);
            require(tyle_grid_damage(world->grid, x, y) == cell->damage);
            require(tyle_grid_beneath(world->grid, x, y) == cell->covered[0]);
            require(tyle_cells_has(tyle_grid_occupied(world->grid), x, y) == cell->occupied);
            require(tyle_memory_state(world->memory, x, y) == cell->state);
            require(tyle_grid_get(known, x, y) == cell->seen_tile);
            require(tyle_grid_damage(known, x, y) == cell->seen_damage);
        }
    }
    for (size_t i = 0; i < SAMPLE_TILE_COUNT; i++) {
        require(tyle_inventory_count(world->inventory, SAMPLE_TILES[i]) == world->stock[i]);
    }
    require((tyle_grid_revision(world->grid) > world->feed_revision) == (world->feed_changes > 0));
}
