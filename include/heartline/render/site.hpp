#pragma once
#include "heartline/scenery/site.hpp"
