#include "core/readers/package/values/Layouts.h"

#include <utility>

namespace propscope::asset {
namespace {

/// The commonest come first.
constexpr std::pair<Text, Layout> kLayouts[] = {
    {"StructProperty", Layout::Struct},
    {"FloatProperty", Layout::Float},
    {"ObjectProperty", Layout::Object},
    {"BoolProperty", Layout::Bool},
    {"IntProperty", Layout::Int32},
    {"NameProperty", Layout::Name},
    {"ArrayProperty", Layout::Array},
    {"ByteProperty", Layout::Byte},
    {"DoubleProperty", Layout::Double},
    {"EnumProperty", Layout::Enum},
    {"StrProperty", Layout::String},
    {"TextProperty", Layout::LocalisedText},
    {"SoftObjectProperty", Layout::SoftObject},
    {"MapProperty", Layout::Map},
    {"SetProperty", Layout::Set},
    {"UInt32Property", Layout::UInt32},
    {"Int64Property", Layout::Int64},
    {"UInt64Property", Layout::UInt64},
    {"UInt16Property", Layout::UInt16},
    {"Int16Property", Layout::Int16},
    {"Int8Property", Layout::Int8},
    {"InterfaceProperty", Layout::Object},
    {"ClassProperty", Layout::Object},
    {"ObjectPtrProperty", Layout::Object},
    {"ClassPtrProperty", Layout::Object},
    {"WeakObjectProperty", Layout::Object},
    {"LazyObjectProperty", Layout::Guid},
    {"SoftClassProperty", Layout::SoftObject},
    {"AssetObjectProperty", Layout::SoftObject},
    {"AssetClassProperty", Layout::SoftObject},
    {"DelegateProperty", Layout::Delegate},
    {"MulticastDelegateProperty", Layout::MulticastDelegate},
    {"MulticastInlineDelegateProperty", Layout::MulticastDelegate},
    {"MulticastSparseDelegateProperty", Layout::MulticastDelegate},
    {"FieldPathProperty", Layout::FieldPath},
    {"OptionalProperty", Layout::Optional},
    {"Utf8StrProperty", Layout::NarrowString},
    {"AnsiStrProperty", Layout::NarrowString},
};

constexpr NativeStruct kNativeStructs[] = {
    {"Vector", "Real", "X Y Z"},
    {"Guid", "LazyObjectProperty"},
    {"Rotator", "Real", "Pitch Yaw Roll"},
    {"Vector2D", "Real", "X Y"},
    {"Quat", "Real", "X Y Z W"},
    {"Vector4", "Real", "X Y Z W"},
    {"Plane", "Real", "X Y Z W"},
    {"LinearColor", "FloatProperty", "R G B A"},
    {"Color", "ByteProperty", "B G R A"},
    {"IntPoint", "IntProperty", "X Y"},
    {"IntVector", "IntProperty", "X Y Z"},
    {"IntVector2", "IntProperty", "X Y"},
    {"Vector2f", "FloatProperty", "X Y"},
    {"DeprecateSlateVector2D", "FloatProperty", "X Y"},
    {"Vector3f", "FloatProperty", "X Y Z"},
    {"Vector4f", "FloatProperty", "X Y Z W"},
    {"Quat4f", "FloatProperty", "X Y Z W"},
    {"Rotator3f", "FloatProperty", "Pitch Yaw Roll"},
    {"Plane4f", "FloatProperty", "X Y Z W"},
    {"Vector3d", "DoubleProperty", "X Y Z"},
    {"Vector4d", "DoubleProperty", "X Y Z W"},
    {"Quat4d", "DoubleProperty", "X Y Z W"},
    {"Rotator3d", "DoubleProperty", "Pitch Yaw Roll"},
    {"IntVector4", "IntProperty", "X Y Z W"},
    {"Box", "Vector", "Min Max IsValid:ByteProperty"},
    {"Box2D", "Vector2D", "Min Max bIsValid:ByteProperty"},
    {"Box2f", "Vector2f", "Min Max bIsValid:ByteProperty"},
    {"Box3f", "Vector3f", "Min Max IsValid:ByteProperty"},
    {"Sphere", "Real", "Center:Vector W"},
    {"Matrix", "Plane", "XPlane YPlane ZPlane WPlane"},
    {"RichCurveKey", "FloatProperty",
     "InterpMode:ByteProperty TangentMode:ByteProperty TangentWeightMode:ByteProperty Time Value ArriveTangent "
     "ArriveTangentWeight LeaveTangent LeaveTangentWeight"},
    {"SimpleCurveKey", "FloatProperty", "Time Value"},
    {"FrameNumber", "IntProperty"},
    {"NavAgentSelector", "UInt32Property"},
    {"DateTime", "Int64Property"},
    {"Timespan", "Int64Property"},
    {"SoftObjectPath", "SoftObjectProperty"},
    {"SoftClassPath", "SoftObjectProperty"},
    {"StringAssetReference", "SoftObjectProperty"},
    {"StringClassReference", "SoftObjectProperty"},
};

constexpr Text kLikelyStructs[] = {"",        "Guid",  "SoftObjectPath",       "Vector",  "Vector2D",
                                   "Vector4", "Color", "GameplayTagContainer", "IntPoint"};

} // namespace

Layout layoutOf(Text propertyClass)
{
    for (const auto& [name, layout] : kLayouts) {
        if (name.size() == propertyClass.size() && (name == propertyClass || equalsIgnoringCase(name, propertyClass)))
            return layout;
    }
    return Layout::Unknown;
}

const NativeStruct* nativeStructNamed(Text name)
{
    for (const NativeStruct& layout : kNativeStructs) {
        if (equalsIgnoringCase(layout.name, name))
            return &layout;
    }
    return nullptr;
}

std::span<const Text> likelyStructs()
{
    return kLikelyStructs;
}

} // namespace propscope::asset
