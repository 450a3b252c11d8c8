#pragma once

#include "core/base/Text.h"

#include <array>
#include <cstdint>

namespace propscope::targeting {

/// EGameplayAbilityTargetingLocationType, with the engine's values.
enum class LocationType : std::uint8_t { Literal, Actor, Socket };
inline constexpr std::array kLocationTypes{LocationType::Literal, LocationType::Actor, LocationType::Socket};

Text locationTypeName(LocationType type);

/// The members of FGameplayAbilityTargetingLocationInfo.
enum class Field : std::uint8_t {
    LocationType,
    LiteralTransform,
    SourceActor,
    SourceComponent,
    SourceSocketName,
    SourceAbility,
};
inline constexpr std::array kFields{Field::LocationType,    Field::LiteralTransform, Field::SourceActor,
                                    Field::SourceComponent, Field::SourceSocketName, Field::SourceAbility};

/// As in C++: "SourceActor".
Text fieldName(Field field);
/// As in JSON: "sourceActor".
std::string fieldId(Field field);
/// Whether GetTargetingTransform reads the field, which is also whether NetSerialize sends it.
bool isUsedBy(LocationType type, Field field);

} // namespace propscope::targeting
