#pragma once

#include "contract/level_check.h"
