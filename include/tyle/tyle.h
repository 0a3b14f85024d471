/** @file
 * All of libtyle. Start with base.h, which has the conventions that every call follows. */
#ifndef TYLE_TYLE_H
#define TYLE_TYLE_H

#include "actor.h"
#include "autotile.h"
#include "base.h"
#include "build.h"
#include "cells.h"
#include "distances.h"
#include "enclosure.h"
#include "flow.h"
#include "generate.h"
#include "grid.h"
#include "inventory.h"
#include "light.h"
#include "mask.h"
#include "memory.h"
#include "motion.h"
#include "mover.h"
#include "patch.h"
#include "path.h"
#include "pathfinder.h"
#include "regions.h"
#include "rooms.h"
#include "save.h"
#include "sight.h"
#include "text.h"
#include "tileset.h"

#endif
