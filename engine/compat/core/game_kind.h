#pragma once

#include "contract/game_kind.h"
