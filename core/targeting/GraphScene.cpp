#include "core/targeting/GraphScene.h"

#include "core/targeting/Presets.h"

namespace propscope::targeting {
namespace {

/// A pin holds the whole transform, one of its three parts, or one number of a part.
void takeTypedNumbers(const GraphPin& pin, std::array<double, 9>& values)
{
    static constexpr Text parts[] = {"_Location", "_Rotation", "_Scale"};
    static constexpr Text axes[] = {"_X", "_Y", "_Z", "_Pitch", "_Yaw", "_Roll"};
    const Text name = pin.name.substr(pin.name.find(fieldName(Field::LiteralTransform)));
    std::size_t first = 0;
    for (std::size_t part = 0; part < std::size(parts); ++part)
        first += name.contains(parts[part]) ? 3 * part : 0;
    for (std::size_t axis = 0; axis < std::size(axes); ++axis)
        first += name.ends_with(axes[axis]) ? axis % 3 : 0;
    const std::vector<double> numbers = numbersOnPin(pin);
    if (first + numbers.size() <= values.size())
        std::ranges::copy(numbers, values.begin() + static_cast<std::ptrdiff_t>(first));
}

Placement literalOf(const FieldSource& source)
{
    if (source.kind == FieldSource::Kind::Wired || source.kind == FieldSource::Kind::Unknown)
        return sampleLiteral();
    std::array<double, 9> values{0, 0, 0, 0, 0, 0, 1, 1, 1};
    for (const GraphPin* pin : source.pins)
        takeTypedNumbers(*pin, values);
    return {{values[0], values[1], values[2]}, {values[3], values[4], values[5]}, {values[6], values[7], values[8]}};
}

} // namespace

std::optional<Scene> sceneOf(const GraphStruct& value, Text ability)
{
    if (!value.type)
        return std::nullopt;
    const auto isSet = [&](Field field) {
        const FieldSource::Kind kind = value.source(field).kind;
        return kind == FieldSource::Kind::Unknown ? isUsedBy(*value.type, field) : kind != FieldSource::Kind::Default;
    };
    const Scene onMesh = presetScene(Preset::FromOwnerMesh);
    Scene scene{.locationType = *value.type, .targets = onMesh.targets};
    if (isSet(Field::LiteralTransform))
        scene.literalTransform = literalOf(value.source(Field::LiteralTransform));
    if (isSet(Field::SourceActor))
        scene.sourceActor = presetScene(Preset::FromOwnerActor).sourceActor;
    if (isSet(Field::SourceAbility))
        scene.sourceAbility = ability;
    if (const FieldSource& socket = value.source(Field::SourceSocketName); isSet(Field::SourceSocketName))
        scene.sourceSocketName =
            socket.kind == FieldSource::Kind::Typed ? socket.pins.front()->literal : Text(onMesh.sourceSocketName);
    if (isSet(Field::SourceComponent)) {
        scene.sourceComponent = onMesh.sourceComponent;
        if (!isNone(scene.sourceSocketName))
            scene.sourceComponent->mesh.sockets.front().name = scene.sourceSocketName;
    }
    return scene;
}

} // namespace propscope::targeting
