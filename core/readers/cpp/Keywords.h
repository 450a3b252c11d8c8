#pragma once

#include "core/readers/cpp/Token.h"

#include <array>

namespace propscope::cpp {

struct Keyword {
    Text text;
    Kind kind;
};

inline constexpr Keyword kKeywords[] = {
    {"", Kind::Name},
    {"class", Kind::Class},
    {"struct", Kind::Struct},
    {"union", Kind::Union},
    {"enum", Kind::Enum},
    {"namespace", Kind::Namespace},
    {"template", Kind::Template},
    {"typedef", Kind::Typedef},
    {"using", Kind::Using},
    {"friend", Kind::Friend},
    {"operator", Kind::Operator},
    {"const", Kind::Const},
    {"static", Kind::Static},
    {"default", Kind::Default},
    {"void", Kind::Void},
    {"virtual", Kind::Modifier},
    {"inline", Kind::Modifier},
    {"mutable", Kind::Modifier},
    {"volatile", Kind::Modifier},
    {"explicit", Kind::Modifier},
    {"constexpr", Kind::Modifier},
    {"typename", Kind::Modifier},
    {"FORCEINLINE", Kind::Modifier},
    {"FORCENOINLINE", Kind::Modifier},
    {"alignas", Kind::Intrinsic},
    {"decltype", Kind::Intrinsic},
    {"noexcept", Kind::Intrinsic},
    {"static_assert", Kind::Intrinsic},
    {"__declspec", Kind::Intrinsic},
    {"__attribute__", Kind::Intrinsic},
    {"public", Kind::Public},
    {"protected", Kind::Protected},
    {"private", Kind::Private},
    {"BindDynamicDelegates", Kind::BindDelegates},
    {"UnbindDynamicDelegates", Kind::UnbindDelegates},
    {"UnbindDynamicDelegatesForProperty", Kind::UnbindDelegates},
    {"GetCompilers", Kind::GetCompilers},
    {"NewObject", Kind::ObjectName},
    {"RF_Transient", Kind::ObjectName},
    {"RF_DuplicateTransient", Kind::ObjectName},
    {"RF_NonPIEDuplicateTransient", Kind::ObjectName},
    {"RF_TextExportTransient", Kind::ObjectName},
    {"bReplicates", Kind::NetworkName},
    {"SetReplicates", Kind::NetworkName},
    {"SetIsReplicated", Kind::NetworkName},
    {"SetIsReplicatedByDefault", Kind::NetworkName},
    {"AddReplicatedSubObject", Kind::NetworkName},
    {"AddActorComponentReplicatedSubObject", Kind::NetworkName},
    {"ReplicateSubobject", Kind::NetworkName},
    {"ReplicateSubobjectList", Kind::NetworkName},
    {"MARK_PROPERTY_DIRTY", Kind::NetworkName},
    {"MARK_PROPERTY_DIRTY_FROM_NAME", Kind::NetworkName},
    {"MARK_PROPERTY_DIRTY_FROM_NAME_STATIC_ARRAY", Kind::NetworkName},
    {"MARK_PROPERTY_DIRTY_FROM_NAME_STATIC_ARRAY_INDEX", Kind::NetworkName},
    {"COMPARE_ASSIGN_AND_MARK_PROPERTY_DIRTY", Kind::NetworkName},
    {"DOREPLIFETIME_ACTIVE_OVERRIDE", Kind::NetworkName},
    {"DOREPLIFETIME_ACTIVE_OVERRIDE_FAST", Kind::NetworkName},
    {"DOREPLIFETIME_ACTIVE_OVERRIDE_PRIVATE_PROPERTY", Kind::NetworkName},
    {"DOREPCUSTOMCONDITION_ACTIVE_FAST", Kind::NetworkName},
    {"DOREPCUSTOMCONDITION_SETACTIVE_FAST", Kind::NetworkName},
    {"DOREPDYNAMICCONDITION_INITCONDITION_FAST", Kind::NetworkName},
    {"DOREPDYNAMICCONDITION_SETCONDITION_FAST", Kind::NetworkName},
    {"GAMEPLAYATTRIBUTE_REPNOTIFY", Kind::NetworkName},
    {"AddDynamic", Kind::HandlerBinding},
    {"AddUniqueDynamic", Kind::HandlerBinding},
    {"BindDynamic", Kind::HandlerBinding},
    {"AddUFunction", Kind::HandlerBinding},
    {"BindUFunction", Kind::HandlerBinding},
    {"SupportedClass", Kind::FactoryName},
    {"CreateBlueprint", Kind::FactoryName},
    {"OverrideBPTypeForClass", Kind::FactoryName},
    {"FGameplayAbilityTargetingLocationInfo", Kind::TargetingName},
    {"MakeTargetLocationInfoFromOwnerActor", Kind::TargetingName},
    {"MakeTargetLocationInfoFromOwnerSkeletalMeshComponent", Kind::TargetingName},
    {"GENERATED_BODY", Kind::GeneratedBody},
    {"GENERATED_BODY_LEGACY", Kind::GeneratedBody},
    {"GENERATED_UCLASS_BODY", Kind::GeneratedBody},
    {"GENERATED_USTRUCT_BODY", Kind::GeneratedBody},
    {"GENERATED_UINTERFACE_BODY", Kind::GeneratedBody},
    {"GENERATED_IINTERFACE_BODY", Kind::GeneratedBody},
    {"UPROPERTY", Kind::UProperty},
    {"UFUNCTION", Kind::UFunction},
    {"UDELEGATE", Kind::UDelegate},
    {"UENUM", Kind::UEnum},
    {"UCLASS", Kind::UClass},
    {"USTRUCT", Kind::UStruct},
    {"UINTERFACE", Kind::UInterface},
};

inline constexpr Text kDynamicDelegatePrefix = "DECLARE_DYNAMIC_";

inline constexpr std::size_t kKeywordSlots = 2048;

constexpr std::size_t keywordSlot(Text word)
{
    const auto byte = [&](std::size_t index) -> std::size_t { return static_cast<unsigned char>(word[index]); };
    return (byte(0) * 73 + byte(word.size() / 2) * 9 + byte(word.size() - 1) * 33 + word.size() * 128) % kKeywordSlots;
}

/// An open-addressed table of indices into kKeywords, so sparse that most names land on an empty slot.
inline constexpr auto kKeywordTable = [] {
    std::array<std::uint8_t, kKeywordSlots> table{};
    for (std::size_t index = 1; index < std::size(kKeywords); ++index) {
        std::size_t slot = keywordSlot(kKeywords[index].text);
        while (table[slot] != 0)
            slot = (slot + 1) % kKeywordSlots;
        table[slot] = static_cast<std::uint8_t>(index);
    }
    return table;
}();

/// `word` must not be empty.
inline Kind kindOfWord(Text word)
{
    for (std::size_t slot = keywordSlot(word); kKeywordTable[slot] != 0; slot = (slot + 1) % kKeywordSlots) {
        const Keyword& keyword = kKeywords[kKeywordTable[slot]];
        if (keyword.text == word)
            return keyword.kind;
    }
    return word.starts_with(kDynamicDelegatePrefix) && word.contains("_DELEGATE") ? Kind::DynamicDelegate : Kind::Name;
}

} // namespace propscope::cpp
