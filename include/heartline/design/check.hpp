#pragma once
#include "heartline/proof/check.hpp"
