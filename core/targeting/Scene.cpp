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
