#pragma once

#include "core/option_spec.h"

#include <QJsonArray>
#include <QVariant>

namespace tilecade {

/// One option of a level, with the type of its value: `Option<int> lives` is read as `lives.in(level)`.
template <typename T>
class Option {
public:
    explicit Option(OptionSpec spec) : m_spec(std::move(spec)) {}

    const OptionSpec& spec() const { return m_spec; }
    /// So that a game can list its options by their names.
    operator const OptionSpec&() const { return m_spec; }
    /// For a game that has its own word for a shared option.
    OptionSpec labelled(Phrase label) const
    {
        OptionSpec spec = m_spec;
        spec.label = label;
        return spec;
    }

    /// The default where the level has no value, or a wrong one.
    T in(const auto& level) const { return fromJson(m_spec.valueIn(level.options())); }
    bool isSetIn(const auto& level) const { return level.options().contains(m_spec.key); }
    void set(auto& level, const T& value) const { level.setOption(m_spec.key, value); }

private:
    static T fromJson(const QJsonValue& value)
    {
        if constexpr (std::is_same_v<T, QJsonArray>)
            return value.toArray();
        else
            return value.toVariant().value<T>();
    }

    OptionSpec m_spec;
};

} // namespace tilecade
