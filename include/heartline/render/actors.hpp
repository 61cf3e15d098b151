#pragma once
#include "heartline/scenery/actors.hpp"
