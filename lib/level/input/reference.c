/* The loader's `opened` maps each file's name to null while it is being read, and then to its kind
 * and result as one number. */
#include "reference.h"

static bool note_file(Loader *loader, json_t *state)
{
    return load_has_memory(loader,
                           json_object_set_new_nocheck(loader->opened, loader->file, state) == 0);
}

bool tyle_reference_note_present_file(Loader *loader)
{
    return note_file(loader, json_null());
}

static void recall_result(Loader *loader, const json_t *state, Reference *reference)
{
    const DocumentKind kind = (DocumentKind)(json_integer_value(state) % DOCUMENT_KIND_COUNT);
    if (json_is_null(state)) {
        tyle_load_fail(loader, TYLE_ERROR_FORMAT, "the reference to %.200s makes a cycle",
                       reference->name);
    } else if (kind != reference->kind) {
        tyle_load_fail(loader, TYLE_ERROR_FORMAT, "%.200s is %s, not %s", reference->name,
                       tyle_document_kind_name(kind), tyle_document_kind_name(reference->kind));
    } else {
        reference->result = (int32_t)(json_integer_value(state) / DOCUMENT_KIND_COUNT);
    }
}

static bool enter_file(Loader *loader, Reference *reference, TextSpan bytes)
{
    loader->file = reference->name;
    loader->layer = NULL;
    reference->root = tyle_document_parse(loader, bytes);
    const DocumentKind kind = tyle_document_kind(reference->root);
    if (kind != reference->kind) {
        return tyle_load_fail(loader, TYLE_ERROR_FORMAT, "this is %s, not %s",
                              tyle_document_kind_name(kind),
                              tyle_document_kind_name(reference->kind));
    }
    return tyle_reference_note_present_file(loader);
}

bool tyle_reference_open(Loader *loader, const char *path, DocumentKind kind, Reference *reference)
{
    reference->kind = kind;
    reference->root = NULL;
    reference->result = -1;
    reference->holder_file = loader->file;
    reference->holder_layer = loader->layer;
    if (tyle_is_network_address(path)) {
        errno = ENOENT;
        return tyle_load_fail(loader, TYLE_ERROR_IO,
                              "cannot read %.200s: nothing is fetched from a network", path);
    }
    if (!load_is_ok(loader) || !tyle_load_join(loader, path, reference->name)) {
        return false;
    }
    const json_t *state = json_object_get(loader->opened, reference->name);
    if (state) {
        recall_result(loader, state, reference);
        return false;
    }
    Bytes store = {0};
    TextSpan bytes;
    const bool is_open = tyle_load_bytes(loader, reference->name, &store, &bytes) &&
                         enter_file(loader, reference, bytes);
    ARRAY_RELEASE(loader->allocator, &store);
    if (!is_open) {
        tyle_reference_close(loader, reference);
    }
    return is_open;
}

void tyle_reference_close(Loader *loader, Reference *reference)
{
    const json_int_t state = (json_int_t)reference->result * DOCUMENT_KIND_COUNT + reference->kind;
    if (!load_is_ok(loader) || !note_file(loader, json_integer(state))) {
        reference->result = -1;
    }
    json_decref(reference->root);
    loader->file = reference->holder_file;
    loader->layer = reference->holder_layer;
}
