#pragma once
#include "heartline/proof/bots.hpp"
