#include "ErrandBlueprint.h"

#include "Engine/BlueprintGeneratedClass.h"
#include "Errand.h"
#include "Kismet2/KismetEditorUtilities.h"

UErrandFactory::UErrandFactory()
{
	SupportedClass = UErrandBlueprint::StaticClass();
	bCreateNew = true;
}

UObject* UErrandFactory::FactoryCreateNew(UClass* Class, UObject* Outer, FName Name, EObjectFlags Flags, UObject* Context,
	FFeedbackContext* Warn)
{
	return FKismetEditorUtilities::CreateBlueprint(UErrand::StaticClass(), Outer, Name, BPTYPE_Normal,
		UErrandBlueprint::StaticClass(), UBlueprintGeneratedClass::StaticClass());
}
