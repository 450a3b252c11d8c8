#pragma once

#include "core/base/EnumSet.h"
#include "core/base/Message.h"

#include <optional>
#include <span>

namespace propscope {

/// Bit positions of EPropertyFlags, named without CPF_.
enum class PropertyFlag : std::uint8_t {
    Edit = 0,
    ConstParm = 1,
    BlueprintVisible = 2,
    ExportObject = 3,
    BlueprintReadOnly = 4,
    Net = 5,
    EditFixedSize = 6,
    Parm = 7,
    OutParm = 8,
    ZeroConstructor = 9,
    ReturnParm = 10,
    DisableEditOnTemplate = 11,
    NonNullable = 12,
    Transient = 13,
    Config = 14,
    RequiredParm = 15,
    DisableEditOnInstance = 16,
    EditConst = 17,
    GlobalConfig = 18,
    InstancedReference = 19,
    ExperimentalExternalObjects = 20,
    DuplicateTransient = 21,
    SubobjectReference = 22,
    SaveGame = 24,
    NoClear = 25,
    Virtual = 26,
    ReferenceParm = 27,
    BlueprintAssignable = 28,
    Deprecated = 29,
    IsPlainOldData = 30,
    RepSkip = 31,
    RepNotify = 32,
    Interp = 33,
    NonTransactional = 34,
    EditorOnly = 35,
    NoDestructor = 36,
    AutoWeak = 38,
    ContainsInstancedReference = 39,
    AssetRegistrySearchable = 40,
    SimpleDisplay = 41,
    AdvancedDisplay = 42,
    Protected = 43,
    BlueprintCallable = 44,
    BlueprintAuthorityOnly = 45,
    TextExportTransient = 46,
    NonPIEDuplicateTransient = 47,
    ExposeOnSpawn = 48,
    PersistentInstance = 49,
    UObjectWrapper = 50,
    HasGetValueTypeHash = 51,
    NativeAccessSpecifierPublic = 52,
    NativeAccessSpecifierProtected = 53,
    NativeAccessSpecifierPrivate = 54,
    SkipSerialization = 55,
    TObjectPtr = 56,
    ExperimentalOverridableLogic = 57,
    ExperimentalAlwaysOverriden = 58,
    ExperimentalNeverOverriden = 59,
    AllowSelfReference = 60,
    ForcePostConstructLink = 61,
};

/// May hold bits that have no name: modified engines use the free ones.
using PropertyFlags = EnumSet<PropertyFlag, std::uint64_t>;

/// The engine adds these at start-up from C++ type traits; UnrealHeaderTool and assets never hold them.
inline constexpr PropertyFlags kLinkTimeFlags{PropertyFlag::ZeroConstructor, PropertyFlag::IsPlainOldData,
                                              PropertyFlag::NoDestructor, PropertyFlag::HasGetValueTypeHash};

struct FlagInfo {
    PropertyFlag flag;
    Text name;
    Phrase meaning;
};

/// Every named flag, lowest bit first.
std::span<const FlagInfo> allFlags();
/// Null for a free bit.
const FlagInfo* flagInfo(PropertyFlag flag);
/// "Interp", or "Bit62" for a free bit.
std::string flagName(PropertyFlag flag);
/// Ignores case and a CPF_ prefix.
std::optional<PropertyFlag> flagNamed(Text name);
std::vector<PropertyFlag> flagsIn(PropertyFlags flags);
/// "0x" and 16 hex digits.
std::string toHex(PropertyFlags flags);

} // namespace propscope
