/* The little of OpenCV that the benchmark needs, for C, on one thread. */
#ifndef TYLE_TESTS_BENCH_OPENCV_H
#define TYLE_TESTS_BENCH_OPENCV_H

#include <tyle/grid.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One byte a cell: at first 1 for floor, and 0 for anything else. */
typedef struct Image Image;

Image *image_create(const TileGrid *grid);
void image_destroy(Image *image);
uint8_t image_get(const Image *image, int x, int y);
void image_set(Image *image, int x, int y, uint8_t value);

/* cv::floodFill, 4-way and in place, which is its fastest form. Returns the area. */
int image_flood(Image *image, int x, int y, uint8_t value);

/* cv::connectedComponents, 4-way, into labels that the image keeps. Returns how many areas there
 * are. A label is 0 where the image is. */
int image_label(Image *image);
int image_label_at(const Image *image, int x, int y);

#ifdef __cplusplus
}
#endif

#endif
