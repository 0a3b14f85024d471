/* Damaged and hostile files. Each is loaded under a cap on memory. */
#include "level_checks.h"
#include "support/folder.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#define MAP(body) "<map width='2' height='2'><tileset firstgid='5'/>" body "</map>"
#define DATA(attributes, text)                                                                     \
    MAP("<layer name='Ground'><data " attributes ">" text "</data></layer>")

static const TyleProjectOptions *capped(void)
{
    static Ledger ledger;
    static TyleProjectOptions options;
    options.allocator = options.allocator ? options.allocator : ledger_open(&ledger);
    ledger.cap = 4 << 20;
    return &options;
}

#define try_capped(...) load_archive(LINES(__VA_ARGS__), capped())
#define assert_refused(text, status, ...)                                                          \
    assert_fails(try_capped("a.tmx", text), status, "a.tmx", __VA_ARGS__)

START_TEST(a_file_of_another_kind_says_what_it_is)
{
    assert_refused("", TYLE_ERROR_FORMAT, "empty");
    assert_refused("#..#", TYLE_ERROR_FORMAT, "not a Tiled map");
    assert_refused("<svg/>", TYLE_ERROR_FORMAT, "not a Tiled map");
    assert_refused("<tileset/>", TYLE_ERROR_FORMAT, "a Tiled tileset");
    assert_refused("{'type':'world','maps':[]}", TYLE_ERROR_FORMAT, "a Tiled world");
    assert_refused("<map>\n  <layer></map>", TYLE_ERROR_FORMAT, "bad XML");
    ck_assert(load_error.line == 2 && load_error.column == 12);
    assert_refused("<map><layer>", TYLE_ERROR_FORMAT, "cut short");
    assert_refused("{'layers':\n[,]}", TYLE_ERROR_FORMAT, "bad JSON");
    ck_assert(load_error.line == 2 && load_error.column == 2);
}
END_TEST

START_TEST(a_bad_field_is_named)
{
    assert_refused("<map width='wide' height='1'/>", TYLE_ERROR_FORMAT, "\"width\"", "wide");
    assert_refused("<map width='1.5' height='1'/>", TYLE_ERROR_FORMAT, "whole");
    assert_refused("<map width='0' height='1'/>", TYLE_ERROR_FORMAT, "0 x 1");
    assert_refused("<map width='1' height='1' tilewidth='0'/>", TYLE_ERROR_FORMAT, "tilewidth");
    assert_refused("<map width='1' height='1' orientation='round'/>", TYLE_ERROR_FORMAT, "round");
    assert_refused("{'width':1,'height':1,'layers':[3]}", TYLE_ERROR_FORMAT, "\"layers\"");
    assert_refused("{'width':1,'height':1,'layers':{}}", TYLE_ERROR_FORMAT, "a list");
    assert_refused("{'layers':[],'tilesets':[{'tiles':{'x':{}}}]}", TYLE_ERROR_FORMAT, "\"x\"");
    assert_refused(MAP("<objectgroup><object x='1e99'/></objectgroup>"), TYLE_ERROR_FORMAT,
                   "\"x\"");
    assert_refused(MAP("<objectgroup><object gid='-1'/></objectgroup>"), TYLE_ERROR_FORMAT, "gid");
    assert_refused(MAP("<objectgroup name='&#155;2J'><object><polygon points='1,2 "
                       "3'/></object></objectgroup>"),
                   TYLE_ERROR_FORMAT, "\"?2J\"", "pairs");
}
END_TEST

START_TEST(cells_must_be_as_many_as_the_size_says)
{
    assert_refused(DATA("encoding='csv'", "5,5,5"), TYLE_ERROR_FORMAT, "\"Ground\"", "fewer");
    assert_refused(DATA("encoding='csv'", ""), TYLE_ERROR_FORMAT, "fewer");
    assert_refused(DATA("encoding='csv'", "5,5,5,5,5"), TYLE_ERROR_FORMAT, "more");
    assert_refused(DATA("encoding='csv'", "5,5,x,5"), TYLE_ERROR_FORMAT, "gid");
    assert_refused(DATA("encoding='csv'", "5,5,5,4294967296"), TYLE_ERROR_FORMAT, "gid");
    assert_refused(DATA("encoding='csv'", "5,5,5,4"), TYLE_ERROR_FORMAT,
                   "no tileset has the gid 4");
    assert_refused(DATA("encoding='hex'", "00"), TYLE_ERROR_FORMAT, "hex");
    assert_refused(DATA("encoding='base64'", "AA?A"), TYLE_ERROR_FORMAT, "base64");
    assert_refused(DATA("encoding='base64' compression='lzma'", "AAAA"), TYLE_ERROR_FORMAT, "lzma");
    assert_refused(DATA("encoding='base64' compression='zlib'", "AAAAAAAA"), TYLE_ERROR_FORMAT,
                   "damaged");
    assert_refused(DATA("encoding='base64' compression='zlib'", "eJxj"), TYLE_ERROR_FORMAT,
                   "cut short");
    assert_refused(DATA("encoding='base64' compression='zstd'", "AAAAAAAA"), TYLE_ERROR_FORMAT,
                   "damaged");
    assert_refused("{'width':1,'height':1,'layers':[{'data':[0,0]}]}", TYLE_ERROR_FORMAT, "more");
    assert_refused("{'width':1,'height':1,'layers':[{'data':[0.5]}]}", TYLE_ERROR_FORMAT, "gid");
}
END_TEST

static const TyleLevel *load_zeros(int side, size_t count, const char *compression)
{
    uint32_t *zeros = calloc(count, sizeof *zeros);
    Buffer text = {0};
    append(&text, "<map width='%d' height='%d'><layer><data encoding='base64' compression='%s'>",
           side, side, compression);
    append_gids(&text, zeros, count, compression);
    append(&text, "</data></layer></map>");
    free(zeros);
    return load_bytes(text, capped());
}

START_TEST(a_bomb_or_a_false_size_takes_no_memory)
{
    const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    for (size_t i = 0; i < COUNT_OF(compressions); i++) {
        assert_fails(load_zeros(2, i == 0 ? 5 : 2 << 20, compressions[i]), TYLE_ERROR_FORMAT,
                     "more than the 4 cells");
        assert_fails(load_zeros(2, 3, compressions[i]), TYLE_ERROR_FORMAT, "fewer");
        assert_fails(load_zeros(8000, 4, compressions[i]), TYLE_ERROR_FORMAT, "fewer");
        assert_fails(load_zeros(9000, 4, compressions[i]), TYLE_ERROR_LIMIT, "max_cells");
    }
}
END_TEST

#define CHUNKS(x, y)                                                                               \
    "<map infinite='1'><tileset firstgid='1'/><layer><data encoding='csv'><chunk x='-1' y='0' "    \
    "width='1' height='1'>1</chunk>"                                                               \
    "<chunk x='" x "' y='" y "' width='1' height='1'>1</chunk></data></layer></map>"

START_TEST(cells_are_limited_over_all_layers_and_between_chunks)
{
    assert_refused(CHUNKS("1000000000", "0"), TYLE_ERROR_LIMIT, "chunks", "side");
    assert_refused(CHUNKS("30000", "30000"), TYLE_ERROR_LIMIT, "chunks", "max_cells");
    const char *const files[] = {"a", MAP("<layer/><layer/>"), NULL};
    assert_fails(load_archive(files, &(TyleProjectOptions){.max_cells = 7}), TYLE_ERROR_LIMIT, "7");
    ck_assert_ptr_nonnull(load_archive(files, &(TyleProjectOptions){.max_cells = 8}));
}
END_TEST

static Buffer repeated(const char *start, const char *part, size_t count)
{
    Buffer text = {0};
    append(&text, "%s", start);
    for (const size_t length = strlen(part); count > 0; count--) {
        append_bytes(&text, part, length);
    }
    return text;
}

START_TEST(entities_deep_nesting_and_vast_files_are_refused)
{
    assert_refused("<!DOCTYPE map [<!ENTITY a 'aaaa'>]><map/>", TYLE_ERROR_FORMAT, "entity");
    assert_refused("<!DOCTYPE map [<!ENTITY a SYSTEM 'secret'>]><map>&a;</map>", TYLE_ERROR_FORMAT,
                   "entity");
    assert_refused("<!DOCTYPE map SYSTEM 'x'><map>&a;</map>", TYLE_ERROR_FORMAT, "entity");
    assert_refused("<!DOCTYPE map [<!ATTLIST map a CDATA 'a'>]><map/>", TYLE_ERROR_FORMAT,
                   "attribute");
    assert_fails(load_bytes(repeated("<map>", "<group>", 100000), capped()), TYLE_ERROR_LIMIT,
                 "64 deep");
    assert_fails(load_bytes(repeated("{\"a\":", "[", 100000), capped()), TYLE_ERROR_LIMIT,
                 "64 deep");
    assert_fails(load_bytes(repeated("{", "                                ", 1 << 20), capped()),
                 TYLE_ERROR_LIMIT, "32 MiB");
    assert_fails(tyle_project_parse("", (size_t)129 << 20, NULL, &load_error), TYLE_ERROR_LIMIT,
                 "128 MiB");
}
END_TEST

START_TEST(a_reference_that_fails_names_both_files)
{
    const char *with_tileset = MAP("<tileset source='b.tsx'/>");
    const char *with_template = MAP("<objectgroup><object template='t.tx'/></objectgroup>");
    assert_refused(MAP("<tileset source='sets/gone.tsx'/>"), TYLE_ERROR_IO, "sets/gone.tsx");
    assert_refused(MAP("<tileset source='https://example.org/a.tsx'/>"), TYLE_ERROR_IO, "network");
    assert_refused(MAP("<tileset source='./a.tmx'/>"), TYLE_ERROR_FORMAT, "cycle");
    assert_fails(
        try_capped("a", with_template, "t.tx", "<template><tileset source='t.tx'/></template>"),
        TYLE_ERROR_FORMAT, "t.tx", "cycle");
    assert_fails(try_capped("a", with_tileset, "b.tsx", "<template/>"), TYLE_ERROR_FORMAT, "b.tsx",
                 "a Tiled template");
    assert_fails(try_capped("a", with_tileset, "b.tsx", "<tileset\n\n?>"), TYLE_ERROR_FORMAT,
                 "b.tsx", "line 3");
    assert_fails(load_bytes(repeated(with_tileset, "", 0), NULL), TYLE_ERROR_IO, "b.tsx", "`read`");
}
END_TEST

START_TEST(only_regular_files_are_read)
{
    enter_fresh_folder();
    const char map[] = MAP("<tileset source='b.tsx'/>");
    write_file("a.tmx", map, sizeof map - 1);
    ck_assert_ptr_null(load_file("a.tmx"));
    ck_assert_int_eq(errno, ENOENT);
    assert_fails(NULL, TYLE_ERROR_IO, "a.tmx", "b.tsx");
    ck_assert_int_eq(mkfifo("b.tsx", 0600), 0);
    assert_fails(load_file("a.tmx"), TYLE_ERROR_IO, "b.tsx", "regular");
    assert_fails(load_file("."), TYLE_ERROR_IO, "");
    ck_assert_int_eq(remove("b.tsx"), 0);
    write_file("b.tsx", "<tileset/>", 10);
    ck_assert_ptr_nonnull(load_file("a.tmx"));
    leave_folder();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_file_of_another_kind_says_what_it_is);
    tcase_add_test(tests, a_bad_field_is_named);
    tcase_add_test(tests, cells_must_be_as_many_as_the_size_says);
    tcase_add_test(tests, a_bomb_or_a_false_size_takes_no_memory);
    tcase_add_test(tests, cells_are_limited_over_all_layers_and_between_chunks);
    tcase_add_test(tests, entities_deep_nesting_and_vast_files_are_refused);
    tcase_add_test(tests, a_reference_that_fails_names_both_files);
    tcase_add_test(tests, only_regular_files_are_read);
}
