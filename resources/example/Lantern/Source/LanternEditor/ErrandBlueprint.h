#pragma once

#include "CoreMinimal.h"
#include "Engine/Blueprint.h"
#include "Factories/Factory.h"
#include "ErrandBlueprint.generated.h"

/** The asset type of errands. It offers Events buttons, as an actor's Blueprint does. */
UCLASS()
class UErrandBlueprint : public UBlueprint
{
	GENERATED_BODY()

public:
	virtual bool AllowsDynamicBinding() const override { return true; }
};

UCLASS()
class UErrandFactory : public UFactory
{
	GENERATED_BODY()

public:
	UErrandFactory();

	virtual UObject* FactoryCreateNew(UClass* Class, UObject* Outer, FName Name, EObjectFlags Flags, UObject* Context,
		FFeedbackContext* Warn) override;
};
