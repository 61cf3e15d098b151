#pragma once
#include "heartline/platform/file_error.hpp"
