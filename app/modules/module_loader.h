#pragma once

#include <QString>

#include <memory>

namespace tilecade {

/// Loads a module from beside the program or from ../lib/tilecade/modules, for good. Null if it cannot.
QFunctionPointer resolveInModule(const QString& module, const char* function);

/// `factory` names a C function that takes nothing and returns a new T, or null.
template <typename T>
std::unique_ptr<T> createFromModule(const QString& module, const char* factory)
{
    const auto create = reinterpret_cast<T* (*)()>(resolveInModule(module, factory));
    return std::unique_ptr<T>(create ? create() : nullptr);
}

} // namespace tilecade
