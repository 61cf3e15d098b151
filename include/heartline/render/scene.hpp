#pragma once
#include "heartline/scenery/scene.hpp"
