#pragma once

#include "contract/analysis_hooks.h"

namespace tilecade {

class TimingModel {
public:
    virtual ~TimingModel() = default;
};

} // namespace tilecade
