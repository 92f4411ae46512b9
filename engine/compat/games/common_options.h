#pragma once

#include "contract/shared_options.h"
