#pragma once
#include "heartline/proof/finding.hpp"
