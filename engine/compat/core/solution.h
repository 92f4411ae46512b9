#pragma once

#include "contract/solution.h"
