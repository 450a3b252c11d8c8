#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY()
	float Glow;
	UPROPERTY()
	float GLOW;
	UPROPERTY()
	float Heat_DEPRECATED;
	UPROPERTY()
	TArray<FName> Tags;
};

UCLASS()
class ATorch : public ALamp
{
	GENERATED_BODY()
public:
	UPROPERTY()
	float Glow;

	// Near misses.
	UPROPERTY()
	float Heat;
};
