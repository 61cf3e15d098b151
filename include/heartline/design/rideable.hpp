#pragma once
#include "heartline/proof/rideable.hpp"
