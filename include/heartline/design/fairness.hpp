#pragma once
#include "heartline/proof/fairness.hpp"
