#include "core/rules/targeting/Fields.h"

#include <utility>

namespace propscope::targeting {

Text locationTypeName(LocationType type)
{
    constexpr std::array<Text, 3> names{"LiteralTransform", "ActorTransform", "SocketTransform"};
    return names.at(std::to_underlying(type));
}

Text fieldName(Field field)
{
    constexpr std::array<Text, kFields.size()> names{"LocationType",    "LiteralTransform", "SourceActor",
                                                     "SourceComponent", "SourceSocketName", "SourceAbility"};
    return names.at(std::to_underlying(field));
}

std::string fieldId(Field field)
{
    std::string id(fieldName(field));
    id.front() = asciiLower(id.front());
    return id;
}

bool isUsedBy(LocationType type, Field field)
{
    switch (field) {
    case Field::LocationType: return true;
    case Field::LiteralTransform: return type == LocationType::Literal;
    case Field::SourceActor: return type == LocationType::Actor;
    case Field::SourceComponent:
    case Field::SourceSocketName: return type == LocationType::Socket;
    case Field::SourceAbility: break;
    }
    return false;
}

} // namespace propscope::targeting
