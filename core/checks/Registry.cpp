#include "core/checks/Registry.h"

namespace propscope::checks {

std::span<const Check> registry()
{
    static const Check checks[] = {
        interpWithoutTrack(),
        interpOnStruct(),
        interpHidden(),
        setterNotUFunction(),
        setterParameters(),
        setterCapturesMember(),
        objectWithoutUProperty(),
        saveGameUnreachable(),
        saveGameEmptyStruct(),
        uninitialisedMember(),
        replicatedNotRegistered(),
        blueprintNeverBound(),
        unguardedUnbind(),
        boundEventGone(),
        deadLiteralTransform(),
        privateBlueprintProperty(),
        conflictingSpecifiers(),
        unknownSpecifier(),
        misplacedSpecifier(),
        delegateSpecifier(),
        instancedNonObject(),
        missingCategory(),
        unusedCategory(),
        exposeOnSpawn(),
        invalidMetadata(),
        coreOnlySpecifier(),
        unreflectedType(),
        objectByValue(),
        invalidPointer(),
        invalidContainer(),
        blueprintUnsupportedType(),
        structNotBlueprintType(),
        enumNeedsByte(),
        replicatedContainer(),
        configObject(),
        objectPtrParameter(),
        noexportCycle(),
        propertyUnderWithEditor(),
        editorOnlyBlueprintMember(),
        repNotifyFunction(),
        blueprintAccessor(),
        duplicateProperty(),
        configWithoutFile(),
        invalidBitfield(),
        invalidStaticArray(),
        constProperty(),
        deprecatedExposed(),
        deprecatedMisuse(),
        unknownSuppression(),
    };
    return checks;
}

} // namespace propscope::checks
