/* The binary interface of release 0.1.0. A program that was built with it runs with every later
 * libtyle.so.0, so this file must compile for every platform, and no line of it may go. */
#include "abi.h"

/* ---------------------------------------------------------------- types */

SAME_TYPE(TyleStatus, int32_t);
SAME_TYPE(TyleDirection, int32_t);
SAME_TYPE(TyleMoves, int32_t);
SAME_TYPE(TyleLayout, int32_t);
SAME_TYPE(TyleVisibility, int32_t);
SAME_TYPE(TyleShape, int32_t);
SAME_TYPE(TyleSyntax, int32_t);
SAME_TYPE(TyleTile, uint16_t);

typedef struct {
    int32_t x;
    int32_t y;
    TyleDirection facing;
} ReleasedTyleActor;
SAME_SIZE(TyleActor);
SAME_FIELD(TyleActor, x);
SAME_FIELD(TyleActor, y);
SAME_FIELD(TyleActor, facing);

typedef struct {
    int32_t status;
    int32_t line;
    int32_t column;
    char message[500];
} ReleasedTyleError;
SAME_SIZE(TyleError);
SAME_FIELD(TyleError, status);
SAME_FIELD(TyleError, line);
SAME_FIELD(TyleError, column);
SAME_FIELD(TyleError, message);

typedef struct {
    int32_t x;
    int32_t y;
} ReleasedTylePoint;
SAME_SIZE(TylePoint);
SAME_FIELD(TylePoint, x);
SAME_FIELD(TylePoint, y);

typedef struct {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} ReleasedTyleRect;
SAME_SIZE(TyleRect);
SAME_FIELD(TyleRect, x);
SAME_FIELD(TyleRect, y);
SAME_FIELD(TyleRect, width);
SAME_FIELD(TyleRect, height);

typedef struct {
    void *(*resize)(void *context, void *block, size_t old_size, size_t new_size);
    void *context;
} ReleasedTyleAllocator;
SAME_SIZE(TyleAllocator);
SAME_FIELD(TyleAllocator, resize);
SAME_FIELD(TyleAllocator, context);

typedef struct {
    uint32_t avoid_cost;
    const TyleCells *avoid;
    uint64_t reserved[4];
} ReleasedTyleDistanceOptions;
SAME_SIZE(TyleDistanceOptions);
SAME_FIELD(TyleDistanceOptions, avoid_cost);
SAME_FIELD(TyleDistanceOptions, avoid);

typedef struct {
    uint32_t flags;
    TyleMoves moves;
    uint32_t barriers;
    uint64_t reserved[4];
} ReleasedTyleFloodOptions;
SAME_SIZE(TyleFloodOptions);
SAME_FIELD(TyleFloodOptions, flags);
SAME_FIELD(TyleFloodOptions, moves);
SAME_FIELD(TyleFloodOptions, barriers);

typedef struct {
    uint64_t state;
} ReleasedTyleRandom;
SAME_SIZE(TyleRandom);
SAME_FIELD(TyleRandom, state);

typedef struct {
    TyleLayout layout;
    uint32_t wall_count;
    uint32_t wall_percent;
    const TyleCells *clear;
    void (*on_room)(void *context, const TyleRect *room);
    void *context;
    uint64_t reserved[4];
} ReleasedTyleGenerateOptions;
SAME_SIZE(TyleGenerateOptions);
SAME_FIELD(TyleGenerateOptions, layout);
SAME_FIELD(TyleGenerateOptions, wall_count);
SAME_FIELD(TyleGenerateOptions, wall_percent);
SAME_FIELD(TyleGenerateOptions, clear);
SAME_FIELD(TyleGenerateOptions, on_room);
SAME_FIELD(TyleGenerateOptions, context);

typedef struct {
    TyleTile fill;
    const TyleTileset *tileset;
    const TyleAllocator *allocator;
    uint64_t reserved[4];
} ReleasedTyleGridOptions;
SAME_SIZE(TyleGridOptions);
SAME_FIELD(TyleGridOptions, fill);
SAME_FIELD(TyleGridOptions, tileset);
SAME_FIELD(TyleGridOptions, allocator);

typedef struct {
    uint32_t flags;
    TyleMoves moves;
    uint32_t barriers;
    uint32_t passes;
    uint32_t footprint;
    uint32_t dig_cost;
    uint64_t reserved[4];
} ReleasedTyleMover;
SAME_SIZE(TyleMover);
SAME_FIELD(TyleMover, flags);
SAME_FIELD(TyleMover, moves);
SAME_FIELD(TyleMover, barriers);
SAME_FIELD(TyleMover, passes);
SAME_FIELD(TyleMover, footprint);
SAME_FIELD(TyleMover, dig_cost);
FIRST_NEW_FIELD(TyleMover, needs);

typedef struct {
    uint32_t flags;
    uint32_t avoid_cost;
    uint32_t budget;
    const TyleCells *avoid;
    uint64_t reserved[4];
} ReleasedTylePathOptions;
SAME_SIZE(TylePathOptions);
SAME_FIELD(TylePathOptions, flags);
SAME_FIELD(TylePathOptions, avoid_cost);
SAME_FIELD(TylePathOptions, budget);
SAME_FIELD(TylePathOptions, avoid);

typedef struct {
    uint32_t id;
    uint32_t area;
    uint32_t enclosed;
} ReleasedTyleRegion;
SAME_SIZE(TyleRegion);
SAME_FIELD(TyleRegion, id);
SAME_FIELD(TyleRegion, area);
SAME_FIELD(TyleRegion, enclosed);

typedef struct {
    uint32_t max_cells;
    const TyleTileset *tileset;
    const TyleAllocator *allocator;
    uint64_t reserved[4];
} ReleasedTyleSaveOptions;
SAME_SIZE(TyleSaveOptions);
SAME_FIELD(TyleSaveOptions, max_cells);
SAME_FIELD(TyleSaveOptions, tileset);
SAME_FIELD(TyleSaveOptions, allocator);

typedef struct {
    uint32_t flags;
    TyleShape shape;
    int32_t heading;
    int32_t arc;
    uint64_t reserved[4];
} ReleasedTyleSightOptions;
SAME_SIZE(TyleSightOptions);
SAME_FIELD(TyleSightOptions, flags);
SAME_FIELD(TyleSightOptions, shape);
SAME_FIELD(TyleSightOptions, heading);
SAME_FIELD(TyleSightOptions, arc);
FIRST_NEW_FIELD(TyleSightOptions, barriers);

typedef struct {
    TyleSyntax syntax;
    uint32_t max_cells;
    const TyleTileset *tileset;
    const TyleAllocator *allocator;
    const char *markers;
    void (*on_marker)(void *context, uint32_t glyph, int x, int y);
    void *context;
    uint64_t reserved[4];
} ReleasedTyleTextOptions;
SAME_SIZE(TyleTextOptions);
SAME_FIELD(TyleTextOptions, syntax);
SAME_FIELD(TyleTextOptions, max_cells);
SAME_FIELD(TyleTextOptions, tileset);
SAME_FIELD(TyleTextOptions, allocator);
SAME_FIELD(TyleTextOptions, markers);
SAME_FIELD(TyleTextOptions, on_marker);
SAME_FIELD(TyleTextOptions, context);

typedef struct {
    uint32_t flags;
    uint32_t glyph;
    uint32_t join_group;
    uint16_t cost;
    uint16_t hardness;
    TyleTile breaks_to;
    char name[32];
    uint64_t reserved[4];
} ReleasedTyleTileInfo;
SAME_SIZE(TyleTileInfo);
SAME_FIELD(TyleTileInfo, flags);
SAME_FIELD(TyleTileInfo, glyph);
SAME_FIELD(TyleTileInfo, join_group);
SAME_FIELD(TyleTileInfo, cost);
SAME_FIELD(TyleTileInfo, hardness);
SAME_FIELD(TyleTileInfo, breaks_to);
SAME_FIELD(TyleTileInfo, name);
FIRST_NEW_FIELD(TyleTileInfo, placed_on);

/* ---------------------------------------------------------------- constants */

SAME_VALUE(TYLE_JOIN_EDGES, 1);
SAME_VALUE(TYLE_MAX_SIDE, 32768);
SAME_VALUE(TYLE_MAX_CELLS, 268435456);
SAME_VALUE(TYLE_SEALED_NORTH, 1);
SAME_VALUE(TYLE_SEALED_EAST, 2);
SAME_VALUE(TYLE_SEALED_SOUTH, 4);
SAME_VALUE(TYLE_SEALED_WEST, 8);
SAME_VALUE(TYLE_SEALED_VOID, 16);
SAME_VALUE(TYLE_DIAGONAL_COSTS_ONE, 1);
SAME_VALUE(TYLE_PATH_NEAREST, 1);
SAME_VALUE(TYLE_PATH_ADJACENT, 2);
SAME_VALUE(TYLE_SIGHT_THROUGH_WALLS, 1);
SAME_VALUE(TYLE_SIGHT_ADD, 2);
SAME_VALUE(TYLE_SOLID, 1);
SAME_VALUE(TYLE_OPAQUE, 2);
SAME_VALUE(TYLE_SEALS, 4);
SAME_VALUE(TYLE_BREAKABLE, 8);
SAME_VALUE(TYLE_BUILDABLE, 16);
SAME_VALUE(TYLE_OK, 0);
SAME_VALUE(TYLE_OUTSIDE, 1);
SAME_VALUE(TYLE_BLOCKED, 2);
SAME_VALUE(TYLE_OCCUPIED, 3);
SAME_VALUE(TYLE_UNBREAKABLE, 4);
SAME_VALUE(TYLE_UNBUILDABLE, 5);
SAME_VALUE(TYLE_OUT_OF_STOCK, 6);
SAME_VALUE(TYLE_DAMAGED, 7);
SAME_VALUE(TYLE_UNREACHABLE, 8);
SAME_VALUE(TYLE_PARTIAL, 9);
SAME_VALUE(TYLE_BUDGET_SPENT, 10);
SAME_VALUE(TYLE_ERROR_ARGUMENT, -1);
SAME_VALUE(TYLE_ERROR_MEMORY, -2);
SAME_VALUE(TYLE_ERROR_IO, -3);
SAME_VALUE(TYLE_ERROR_FORMAT, -4);
SAME_VALUE(TYLE_ERROR_LIMIT, -5);
SAME_VALUE(TYLE_ERROR_VERSION, -6);
SAME_VALUE(TYLE_ERROR_NOT_FOUND, -7);
SAME_VALUE(TYLE_NO_DIRECTION, -1);
SAME_VALUE(TYLE_NORTH, 0);
SAME_VALUE(TYLE_NORTH_EAST, 1);
SAME_VALUE(TYLE_EAST, 2);
SAME_VALUE(TYLE_SOUTH_EAST, 3);
SAME_VALUE(TYLE_SOUTH, 4);
SAME_VALUE(TYLE_SOUTH_WEST, 5);
SAME_VALUE(TYLE_WEST, 6);
SAME_VALUE(TYLE_NORTH_WEST, 7);
SAME_VALUE(TYLE_4_WAY, 0);
SAME_VALUE(TYLE_8_WAY, 1);
SAME_VALUE(TYLE_8_WAY_CUT, 2);
SAME_VALUE(TYLE_8_WAY_SQUEEZE, 3);
SAME_VALUE(TYLE_SCATTER, 0);
SAME_VALUE(TYLE_CAVES, 1);
SAME_VALUE(TYLE_ROOMS, 2);
SAME_VALUE(TYLE_MAZE, 3);
SAME_VALUE(TYLE_UNSEEN, 0);
SAME_VALUE(TYLE_REMEMBERED, 1);
SAME_VALUE(TYLE_VISIBLE, 2);
SAME_VALUE(TYLE_SQUARE, 0);
SAME_VALUE(TYLE_CIRCLE, 1);
SAME_VALUE(TYLE_DIAMOND, 2);
SAME_VALUE(TYLE_TEXT_DETECT, 0);
SAME_VALUE(TYLE_TEXT_PLAIN, 1);
SAME_VALUE(TYLE_TEXT_SEPARATED, 2);
SAME_VALUE(TYLE_TEXT_NUMBERS, 3);
SAME_VALUE(TYLE_TILE_FLOOR, 0);
SAME_VALUE(TYLE_TILE_WALL, 1);
SAME_VALUE(TYLE_TILE_VOID, 65535);
SAME_VALUE(TYLE_GAME_FLAG(0), 65536);
SAME_VALUE(TYLE_GAME_FLAG(15), 2147483648);

/* ---------------------------------------------------------------- calls */

SAME_CALL(tyle_move, TyleStatus (*)(TileGrid *, TyleActor *, TyleDirection, const TyleMover *));
SAME_CALL(tyle_break, TyleStatus (*)(TileGrid *, const TyleActor *, TyleInventory *));
SAME_CALL(tyle_place, TyleStatus (*)(TileGrid *, const TyleActor *, TyleTile, TyleInventory *));
SAME_CALL(tyle_joins, uint8_t (*)(const TileGrid *, int, int, uint32_t));
SAME_CALL(tyle_joins_read, TyleStatus (*)(const TileGrid *, const TyleRect *, uint32_t, uint8_t *));
SAME_CALL(tyle_joins_sides, int (*)(uint8_t));
SAME_CALL(tyle_joins_name, const char *(*)(uint8_t));
SAME_CALL(tyle_joins_blob, int (*)(uint8_t));
SAME_CALL(tyle_version, const char *(*)(void));
SAME_CALL(tyle_status_text, const char *(*)(TyleStatus));
SAME_CALL(tyle_direction_dx, int (*)(TyleDirection));
SAME_CALL(tyle_direction_dy, int (*)(TyleDirection));
SAME_CALL(tyle_direction_of, TyleDirection (*)(int, int));
SAME_CALL(tyle_place_at, TyleStatus (*)(TileGrid *, int, int, TyleTile, TyleInventory *));
SAME_CALL(tyle_place_piece, TyleStatus (*)(TileGrid *, int, int, const TylePoint *, size_t,
                                           TyleTile, TyleInventory *));
SAME_CALL(tyle_check_piece, TyleStatus (*)(const TileGrid *, int, int, const TylePoint *, size_t,
                                           TyleTile, const TyleInventory *));
SAME_CALL(tyle_break_at, TyleStatus (*)(TileGrid *, int, int, int, TyleInventory *));
SAME_CALL(tyle_cells_create, TyleCells *(*)(const TyleAllocator *));
SAME_CALL(tyle_cells_destroy, void (*)(TyleCells *));
SAME_CALL(tyle_cells_clear, void (*)(TyleCells *));
SAME_CALL(tyle_cells_add, TyleStatus (*)(TyleCells *, int, int));
SAME_CALL(tyle_cells_add_rect, TyleStatus (*)(TyleCells *, const TyleRect *));
SAME_CALL(tyle_cells_remove, void (*)(TyleCells *, int, int));
SAME_CALL(tyle_cells_has, bool (*)(const TyleCells *, int, int));
SAME_CALL(tyle_cells_count, size_t (*)(const TyleCells *));
SAME_CALL(tyle_cells_unite, TyleStatus (*)(TyleCells *, const TyleCells *));
SAME_CALL(tyle_cells_intersect, void (*)(TyleCells *, const TyleCells *));
SAME_CALL(tyle_cells_subtract, void (*)(TyleCells *, const TyleCells *));
SAME_CALL(tyle_cells_grow, TyleStatus (*)(TyleCells *));
SAME_CALL(tyle_cells_next, bool (*)(const TyleCells *, TylePoint *));
SAME_CALL(tyle_cells_nth, bool (*)(const TyleCells *, size_t, TylePoint *));
SAME_CALL(tyle_cells_read, TyleStatus (*)(const TyleCells *, const TyleRect *, uint8_t *));
SAME_CALL(tyle_distances_create, TyleDistances *(*)(const TyleAllocator *));
SAME_CALL(tyle_distances_destroy, void (*)(TyleDistances *));
SAME_CALL(tyle_find_distances, TyleStatus (*)(TylePathfinder *, const TyleCells *, double,
                                              const TyleDistanceOptions *, TyleDistances *));
SAME_CALL(tyle_distances_at, double (*)(const TyleDistances *, int, int));
SAME_CALL(tyle_distances_step, TyleDirection (*)(const TyleDistances *, int, int));
SAME_CALL(tyle_flood,
          TyleStatus (*)(const TileGrid *, int, int, const TyleFloodOptions *, TyleCells *));
SAME_CALL(tyle_is_enclosed,
          TyleStatus (*)(const TileGrid *, int, int, const TyleFloodOptions *, bool *));
SAME_CALL(tyle_find_leak,
          TyleStatus (*)(const TileGrid *, int, int, const TyleFloodOptions *, TylePath *));
SAME_CALL(tyle_plan_walls, TyleStatus (*)(const TileGrid *, const TyleCells *,
                                          const TyleFloodOptions *, TyleCells *));
SAME_CALL(tyle_random_below, uint32_t (*)(TyleRandom *, uint32_t));
SAME_CALL(tyle_generate, TyleStatus (*)(TileGrid *, TyleTile, TyleTile, TyleRandom *,
                                        const TyleGenerateOptions *));
SAME_CALL(tyle_grid_create, TileGrid *(*)(int, int, const TyleGridOptions *, TyleError *));
SAME_CALL(tyle_grid_clone, TileGrid *(*)(const TileGrid *));
SAME_CALL(tyle_grid_destroy, void (*)(TileGrid *));
SAME_CALL(tyle_grid_width, int (*)(const TileGrid *));
SAME_CALL(tyle_grid_height, int (*)(const TileGrid *));
SAME_CALL(tyle_grid_tileset, const TyleTileset *(*)(const TileGrid *));
SAME_CALL(tyle_grid_get, TyleTile (*)(const TileGrid *, int, int));
SAME_CALL(tyle_grid_flags, uint32_t (*)(const TileGrid *, int, int));
SAME_CALL(tyle_grid_glyph, const char *(*)(const TileGrid *, int, int));
SAME_CALL(tyle_grid_damage, int (*)(const TileGrid *, int, int));
SAME_CALL(tyle_grid_beneath, TyleTile (*)(const TileGrid *, int, int));
SAME_CALL(tyle_grid_set, TyleStatus (*)(TileGrid *, int, int, TyleTile));
SAME_CALL(tyle_grid_fill, TyleStatus (*)(TileGrid *, const TyleRect *, TyleTile));
SAME_CALL(tyle_grid_paint, TyleStatus (*)(TileGrid *, const TyleCells *, TyleTile));
SAME_CALL(tyle_grid_write, TyleStatus (*)(TileGrid *, const TyleRect *, const TyleTile *));
SAME_CALL(tyle_grid_swap, TyleStatus (*)(TileGrid *, int, int, TyleTile));
SAME_CALL(tyle_grid_read, TyleStatus (*)(const TileGrid *, const TyleRect *, TyleTile *));
SAME_CALL(tyle_grid_find_tile, TyleStatus (*)(const TileGrid *, TyleTile, TyleCells *));
SAME_CALL(tyle_grid_find_flags, TyleStatus (*)(const TileGrid *, uint32_t, TyleCells *));
SAME_CALL(tyle_grid_occupy, TyleStatus (*)(TileGrid *, int, int, bool));
SAME_CALL(tyle_grid_occupied, const TyleCells *(*)(const TileGrid *));
SAME_CALL(tyle_grid_revision, uint64_t (*)(const TileGrid *));
SAME_CALL(tyle_grid_changes, TyleStatus (*)(const TileGrid *, uint64_t, TyleCells *));
SAME_CALL(tyle_inventory_create, TyleInventory *(*)(const TyleAllocator *));
SAME_CALL(tyle_inventory_destroy, void (*)(TyleInventory *));
SAME_CALL(tyle_inventory_count, uint32_t (*)(const TyleInventory *, TyleTile));
SAME_CALL(tyle_inventory_set, TyleStatus (*)(TyleInventory *, TyleTile, uint32_t));
SAME_CALL(tyle_mask_from_pixels,
          TyleStatus (*)(const uint8_t *, int, int, int, size_t, TyleCells *));
SAME_CALL(tyle_mask_parse,
          TyleStatus (*)(const void *, size_t, TyleCells *, TyleRect *, TyleError *));
SAME_CALL(tyle_mask_load, TyleStatus (*)(const char *, TyleCells *, TyleRect *, TyleError *));
SAME_CALL(tyle_memory_create, TyleMemory *(*)(const TileGrid *, TyleTile, TyleError *));
SAME_CALL(tyle_memory_destroy, void (*)(TyleMemory *));
SAME_CALL(tyle_memory_update, TyleStatus (*)(TyleMemory *, const TyleCells *));
SAME_CALL(tyle_memory_reveal, TyleStatus (*)(TyleMemory *, const TyleCells *));
SAME_CALL(tyle_memory_forget, TyleStatus (*)(TyleMemory *, const TyleCells *));
SAME_CALL(tyle_memory_state, TyleVisibility (*)(const TyleMemory *, int, int));
SAME_CALL(tyle_memory_visible, const TyleCells *(*)(const TyleMemory *));
SAME_CALL(tyle_memory_revealed, const TyleCells *(*)(const TyleMemory *));
SAME_CALL(tyle_memory_grid, const TileGrid *(*)(const TyleMemory *));
SAME_CALL(tyle_path_create, TylePath *(*)(const TyleAllocator *));
SAME_CALL(tyle_path_destroy, void (*)(TylePath *));
SAME_CALL(tyle_path_length, size_t (*)(const TylePath *));
SAME_CALL(tyle_path_points, const TylePoint *(*)(const TylePath *));
SAME_CALL(tyle_path_cost, double (*)(const TylePath *));
SAME_CALL(tyle_pathfinder_create,
          TylePathfinder *(*)(const TileGrid *, const TyleMover *, TyleError *));
SAME_CALL(tyle_pathfinder_destroy, void (*)(TylePathfinder *));
SAME_CALL(tyle_find_path, TyleStatus (*)(TylePathfinder *, int, int, int, int,
                                         const TylePathOptions *, TylePath *));
SAME_CALL(tyle_check_routes, TyleStatus (*)(TylePathfinder *, int, int, const TylePoint *, size_t,
                                            const TyleCells *, const TyleCells *));
SAME_CALL(tyle_regions_create,
          TyleRegions *(*)(const TileGrid *, const TyleFloodOptions *, TyleError *));
SAME_CALL(tyle_regions_destroy, void (*)(TyleRegions *));
SAME_CALL(tyle_regions_at, TyleStatus (*)(TyleRegions *, int, int, TyleRegion *));
SAME_CALL(tyle_regions_enclosed_cells, TyleStatus (*)(TyleRegions *, TyleCells *));
SAME_CALL(tyle_regions_preview, TyleStatus (*)(TyleRegions *, int, int, const TylePoint *, size_t,
                                               int, int, TyleRegion *));
SAME_CALL(tyle_save_create, TyleSave *(*)(const TyleSaveOptions *, TyleError *));
SAME_CALL(tyle_save_parse,
          TyleSave *(*)(const void *, size_t, const TyleSaveOptions *, TyleError *));
SAME_CALL(tyle_save_load, TyleSave *(*)(const char *, const TyleSaveOptions *, TyleError *));
SAME_CALL(tyle_save_destroy, void (*)(TyleSave *));
SAME_CALL(tyle_save_bytes, const void *(*)(const TyleSave *, size_t *));
SAME_CALL(tyle_save_store, TyleStatus (*)(const TyleSave *, const char *, TyleError *));
SAME_CALL(tyle_save_put_grid, TyleStatus (*)(TyleSave *, const char *, const TileGrid *));
SAME_CALL(tyle_save_put_memory, TyleStatus (*)(TyleSave *, const char *, const TyleMemory *));
SAME_CALL(tyle_save_put_inventory, TyleStatus (*)(TyleSave *, const char *, const TyleInventory *));
SAME_CALL(tyle_save_put_data, TyleStatus (*)(TyleSave *, const char *, const void *, size_t));
SAME_CALL(tyle_save_get_grid, TileGrid *(*)(const TyleSave *, const char *, TyleError *));
SAME_CALL(tyle_save_get_memory,
          TyleMemory *(*)(const TyleSave *, const char *, const TileGrid *, TyleError *));
SAME_CALL(tyle_save_get_inventory, TyleInventory *(*)(const TyleSave *, const char *, TyleError *));
SAME_CALL(tyle_save_get_data, const void *(*)(const TyleSave *, const char *, size_t *));
SAME_CALL(tyle_see,
          TyleStatus (*)(const TileGrid *, int, int, int, const TyleSightOptions *, TyleCells *));
SAME_CALL(tyle_can_see,
          bool (*)(const TileGrid *, int, int, int, int, int, const TyleSightOptions *));
SAME_CALL(tyle_trace_line,
          TyleStatus (*)(const TileGrid *, int, int, int, int, uint32_t, TylePath *));
SAME_CALL(tyle_text_parse,
          TileGrid *(*)(const char *, size_t, const TyleTextOptions *, TyleError *));
SAME_CALL(tyle_text_load, TileGrid *(*)(const char *, const TyleTextOptions *, TyleError *));
SAME_CALL(tyle_text_format, size_t (*)(const TileGrid *, char *, size_t));
SAME_CALL(tyle_tileset_create, TyleTileset *(*)(const TyleAllocator *));
SAME_CALL(tyle_tileset_destroy, void (*)(TyleTileset *));
SAME_CALL(tyle_tileset_define, TyleStatus (*)(TyleTileset *, TyleTile, const TyleTileInfo *));
SAME_CALL(tyle_tileset_get, TyleStatus (*)(const TyleTileset *, TyleTile, TyleTileInfo *));
