#pragma once

#include "contract/registry.h"
#include "contract/shared_options.h"
