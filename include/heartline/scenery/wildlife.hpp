// Animals that race the car: swimmers leap beside it over water, flocks join it high up, and herds
// gallop where it runs low. They are the same on every run, and keep out of the ride's way and the
// lines of sight.
#pragma once

#include "heartline/scenery/scene.hpp"
#include "heartline/scenery/site.hpp"

namespace heartline {

/// The animals go into `solids`, and their splashes into the `world`. There are none under reduced
/// motion.
void drawSwimmers(const Pen& solids, const Pen& world, const Site& site, const Scene& scene);
void drawFlocks(const Pen& solids, const Site& site, const Scene& scene);
/// Makes their models, which would otherwise hold up a frame.
void prepareHerds(const Site& site);
/// Their dust goes into the `world`. Under reduced motion they keep still.
void drawHerds(const Pen& solids, const Pen& world, const Site& site, const Scene& scene);

}  // namespace heartline
