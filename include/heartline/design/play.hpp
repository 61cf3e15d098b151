#pragma once
#include "heartline/modes/play.hpp"
