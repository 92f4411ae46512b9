#pragma once

#include "contract/pack_reader.h"
