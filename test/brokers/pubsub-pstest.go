// Serves Google's own Pub/Sub fake on loopback, until standard input closes.
package main

import (
	"fmt"
	"io"
	"os"

	"cloud.google.com/go/pubsub/pstest"
)

func main() {
	fmt.Println(pstest.NewServer().Addr)
	io.Copy(io.Discard, os.Stdin)
}
