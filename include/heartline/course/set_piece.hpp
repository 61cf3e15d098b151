// Big scenery that the ride passes through. It changes nothing but the picture.
#pragma once

#include "heartline/track/names.hpp"

namespace heartline {

enum class SetPieceKind {
  Barn,
  Cave,
  Mine,
  IceCave,
  Cutting,
  Arch,
  BigWheel,
  BigTop,
  LightTunnel,
  Lake,
  Avalanche
};

inline constexpr Names<SetPieceKind, 11> setPieceKinds{{{SetPieceKind::Barn, "barn"},
                                                        {SetPieceKind::Cave, "cave"},
                                                        {SetPieceKind::Mine, "mine"},
                                                        {SetPieceKind::IceCave, "ice-cave"},
                                                        {SetPieceKind::Cutting, "cutting"},
                                                        {SetPieceKind::Arch, "arch"},
                                                        {SetPieceKind::BigWheel, "big-wheel"},
                                                        {SetPieceKind::BigTop, "big-top"},
                                                        {SetPieceKind::LightTunnel, "light-tunnel"},
                                                        {SetPieceKind::Lake, "lake"},
                                                        {SetPieceKind::Avalanche, "avalanche"}}};

constexpr bool isRock(SetPieceKind kind) {
  return kind >= SetPieceKind::Cave && kind <= SetPieceKind::Cutting;
}

constexpr bool hasRoof(SetPieceKind kind) {
  return kind <= SetPieceKind::IceCave || kind == SetPieceKind::BigTop ||
         kind == SetPieceKind::LightTunnel;
}

/// It shapes the land beside the ride, and so may share track with any other.
constexpr bool isLand(SetPieceKind kind) {
  return kind >= SetPieceKind::Lake;
}

inline constexpr std::size_t maxSetPieces = 200;

struct SetPiece {
  SetPieceKind kind = SetPieceKind::Barn;
  double at = 0;  ///< Metres along the track at which it begins.

  bool operator==(const SetPiece&) const = default;
};

}  // namespace heartline
