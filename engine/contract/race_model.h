#pragma once

#include "contract/analysis_hooks.h"

namespace tilecade {

class RaceModel {
public:
    virtual ~RaceModel() = default;
};

} // namespace tilecade
