#pragma once
#include "heartline/modes/daily.hpp"
