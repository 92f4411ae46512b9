#pragma once

#include "contract/analysis_hooks.h"

namespace tilecade {

class RepairModel {
public:
    virtual ~RepairModel() = default;
};

} // namespace tilecade
