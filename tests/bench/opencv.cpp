#include "opencv.h"

#include <opencv2/imgproc.hpp>

struct Image {
    cv::Mat1b cells;
    cv::Mat1i labels;
};

Image *image_create(const TileGrid *grid)
{
    cv::setNumThreads(1);
    Image *image = new Image;
    image->cells.create(tyle_grid_height(grid), tyle_grid_width(grid));
    for (int y = 0; y < image->cells.rows; y++) {
        for (int x = 0; x < image->cells.cols; x++) {
            image->cells(y, x) = tyle_grid_get(grid, x, y) == TYLE_TILE_FLOOR;
        }
    }
    return image;
}

void image_destroy(Image *image)
{
    delete image;
}

uint8_t image_get(const Image *image, int x, int y)
{
    return image->cells(y, x);
}

void image_set(Image *image, int x, int y, uint8_t value)
{
    image->cells(y, x) = value;
}

int image_flood(Image *image, int x, int y, uint8_t value)
{
    return cv::floodFill(image->cells, cv::Point(x, y), cv::Scalar(value));
}

int image_label(Image *image)
{
    return cv::connectedComponents(image->cells, image->labels, 4, CV_32S) - 1;
}

int image_label_at(const Image *image, int x, int y)
{
    return image->labels(y, x);
}
