#pragma once
#include "heartline/scenery/frustum.hpp"
