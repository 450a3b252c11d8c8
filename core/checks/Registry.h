#pragma once

#include "core/checks/Check.h"

namespace propscope::checks {

/// To add a check, declare it below and list it in Registry.cpp. Its file is named after it.
std::span<const Check> registry();

// sequencer/
Check interpWithoutTrack();
Check interpOnStruct();
Check interpHidden();
Check setterNotUFunction();
Check setterParameters();
Check setterCapturesMember();

// assets/
Check orphanValue();
Check deadTrack();

// survival/
Check saveGameUnreachable();
Check saveGameEmptyStruct();
Check uninitialisedMember();

Check replicatedNotRegistered();
Check replicationSkipsSuper();
Check pushNotDirty();
Check subobjectNotSent();
Check wrongRepNotify();

// events/
Check blueprintNeverBound();
Check unguardedUnbind();
Check boundEventGone();

// gas/
Check deadLiteralTransform();

Check configNotLoaded();
Check configWrongPlace();
Check malformedRedirect();
Check staleRedirect();
Check parentGone();
// editor/
Check editCondition();
Check shortTypeName();
Check handlerNotUFunction();
Check randomDefault();

// memory/
Check objectWithoutUProperty();

// uht/specifiers/
Check privateBlueprintProperty();
Check conflictingSpecifiers();
Check unknownSpecifier();
Check misplacedSpecifier();
Check delegateSpecifier();
Check instancedNonObject();
Check missingCategory();
Check unusedCategory();
Check exposeOnSpawn();
Check invalidMetadata();
Check coreOnlySpecifier();

// uht/types/
Check unreflectedType();
Check objectByValue();
Check invalidPointer();
Check invalidContainer();
Check blueprintUnsupportedType();
Check structNotBlueprintType();
Check enumNeedsByte();
Check replicatedContainer();
Check configObject();
Check objectPtrParameter();
Check noexportCycle();
Check nameClash();

// uht/members/
Check propertyUnderWithEditor();
Check editorOnlyBlueprintMember();
Check repNotifyFunction();
Check blueprintAccessor();
Check duplicateProperty();
Check configWithoutFile();
Check invalidBitfield();
Check invalidStaticArray();
Check constProperty();
Check deprecatedExposed();
Check deprecatedMisuse();

// policy/
Check unknownSuppression();

} // namespace propscope::checks
