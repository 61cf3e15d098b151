#pragma once
#include "heartline/proof/solver.hpp"
