#pragma once
#include "heartline/scenery/mesh.hpp"
