#pragma once
#include "heartline/platform/disk.hpp"
