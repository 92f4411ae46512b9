#pragma once

#include "contract/game.h"
