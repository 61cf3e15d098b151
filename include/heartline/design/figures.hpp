#pragma once
#include "heartline/proof/figures.hpp"
