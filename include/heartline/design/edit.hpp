// Edits to a course. Each returns a new one, or throws std::invalid_argument with a cause fit to
// show. An edit to the track keeps objects, sections and roll keys at their places on it.
#pragma once

#include <cstdint>
#include <stdexcept>

#include "heartline/course/ride.hpp"
#include "heartline/design/elements.hpp"

namespace heartline {

/// Points within `reach` metres along the track follow part of the way, so that a dense track bends
/// and does not kink.
Course movePoint(const Ride& ride, std::size_t point, const Vec3& to, double reach);
/// Halfway to the next point; after the last of an open track, as far on again.
Course insertPoint(const Ride& ride, std::size_t after);
Course deletePoint(const Ride& ride, std::size_t point);

/// Without whatever lies past the end of its track, as after a change to another kind of curve.
Course clippedToTrack(Course course);

/// Where the next element of an open track starts.
Joint endOf(const Ride& ride);
/// An element of that kind, sized for the speed and the height at the end of the track.
Element suggestedElement(const Ride& ride, ElementKind kind);
/// An element that rolls upside down turns `force` frames into `authored` ones that look the same.
Course appendElement(const Ride& ride, const Element& element);

/// Whether one more span of points would close the track, as after `openCircuit`.
bool endsFaceEachOther(const Ride& ride);
/// Takes that span if there is one, and else a turn, a straight, a turn and a brake.
Course closeCircuit(const Ride& ride);
/// Takes out the stretch from the last point to the first.
Course openCircuit(const Ride& ride);

/// In the first free stretch from `at` on.
Course addSection(const Ride& ride, SectionKind kind, double at);
Course addRollKey(const Ride& ride, double at);

/// Replaces the objects between two distances with fair ones.
Course fillStretch(const Ride& ride, double from, double to, std::uint64_t seed);

enum class Template { Blank, LiftAndDrop, Circuit };
inline constexpr Names<Template, 3> templateNames{{{Template::Blank, "Blank"},
                                                   {Template::LiftAndDrop, "Lift and drop"},
                                                   {Template::Circuit, "Small circuit"}}};
Course templateCourse(Template kind);

}  // namespace heartline
