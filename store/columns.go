package store

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"time"
)

// asJSON reads and writes a value as a JSON text column.
type asJSON[T any] struct{ value *T }

func (j asJSON[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(j.value)
	return string(text), err
}

func (j asJSON[T]) Scan(column any) error {
	text, ok := column.(string)
	if !ok {
		return fmt.Errorf("a JSON column holds %T", column)
	}
	return json.Unmarshal([]byte(text), j.value)
}

// unixTime reads a column of Unix seconds.
type unixTime struct{ value *time.Time }

func (u unixTime) Scan(column any) error {
	seconds, ok := column.(int64)
	if !ok {
		return fmt.Errorf("a time column holds %T", column)
	}
	*u.value = time.Unix(seconds, 0).UTC()
	return nil
}
