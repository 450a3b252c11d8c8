#include "core/targeting/Scene.h"

#include "core/targeting/text/Numbers.h"

#include <utility>

namespace propscope::targeting {
namespace {

template <typename Part>
const Part* partNamed(const std::vector<Part>& parts, Text name)
{
    const auto found =
        std::ranges::find_if(parts, [name](const Part& part) { return equalsIgnoringCase(part.name, name); });
    return found == parts.end() || isNone(name) ? nullptr : &*found;
}

} // namespace

Text locationTypeName(LocationType type)
{
    constexpr std::array<Text, 3> names{"LiteralTransform", "ActorTransform", "SocketTransform"};
    return names.at(std::to_underlying(type));
}

Result<LocationType> parseLocationType(Text text, Text field)
{
    constexpr Text scope = "EGameplayAbilityTargetingLocationType::";
    Text name = trimmed(text);
    if (name.starts_with(scope))
        name.remove_prefix(scope.size());
    for (const LocationType type : kLocationTypes) {
        if (equalsIgnoringCase(name, locationTypeName(type)) || name == std::to_string(std::to_underlying(type)))
            return type;
    }
    return std::unexpected(
        Message(Phrase("unknown-location-type",
                       "%1: \"%2\" is not a location type. Use LiteralTransform, ActorTransform or SocketTransform."),
                field, excerptOf(text)));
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

const Bone* Mesh::findBone(Text name) const
{
    return partNamed(bones, name);
}

const Socket* Mesh::findSocket(Text name) const
{
    return partNamed(sockets, name);
}

std::vector<Text> Mesh::names() const
{
    std::vector<Text> result;
    result.reserve(sockets.size() + bones.size());
    for (const Socket& socket : sockets)
        result.emplace_back(socket.name);
    for (const Bone& bone : bones)
        result.emplace_back(bone.name);
    return result;
}

std::vector<Text> Mesh::namesLike(Text name) const
{
    // Comparing costs the square of the length.
    constexpr std::size_t longestTyped = 80;
    return name.size() > longestTyped ? std::vector<Text>() : nearMisses(name, names());
}

bool Scene::isSet(Field field) const
{
    switch (field) {
    case Field::LocationType: return locationType != LocationType::Literal;
    case Field::LiteralTransform: return literalTransform != Placement();
    case Field::SourceActor: return sourceActor.has_value();
    case Field::SourceComponent: return sourceComponent.has_value();
    case Field::SourceSocketName: return !isNone(sourceSocketName);
    case Field::SourceAbility: break;
    }
    return !isNone(sourceAbility);
}

bool isNone(Text name)
{
    return name.empty() || equalsIgnoringCase(name, "None");
}

} // namespace propscope::targeting
