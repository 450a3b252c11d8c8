#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
#if WITH_EDITOR
	UPROPERTY()
	float Glow;
#if WITH_EDITORONLY_DATA
	UPROPERTY()
	float NearMiss;
#endif
#endif
};
